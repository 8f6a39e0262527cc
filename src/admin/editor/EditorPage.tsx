import pottery from "icon:game-icons/broken-pottery";
import { type ReactNode, useEffect, useState } from "react";
import { Navigate, useLocation, useNavigate, useParams } from "react-router";
import { isRefusal } from "#client/api/ApiClient.ts";
import { useAnswer } from "#client/api/queries.ts";
import { faultOf } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "#client/design/StateScreen.tsx";
import { listOf } from "#kernel/words.ts";
import type { LibraryEntry, LibraryMap } from "#protocol/library.ts";
import { GET_MAP } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { Draft } from "#studio/draft/Draft.ts";
import { waitingDrafts } from "#studio/draft/stores.ts";
import { Studio } from "#studio/Studio.tsx";
import { droppedFile, editorAddress, LIBRARY, NEW_MAP, newMapSlug } from "../library/address.ts";
import { draftAddress, draftIdOf, isNewMap, mapIdOf, useDraftStores } from "../library/drafts.ts";
import { bookingsOf, type Plan, usePlan } from "../plan.ts";
import { shortWeek } from "../wording.ts";
import { SaveButtons } from "./SaveButtons.tsx";
import { newTarget } from "./useSaving.ts";

const BACK = { label: "Library", to: LIBRARY };

export default function EditorPage(): ReactNode {
  const { mapId: slug = NEW_MAP } = useParams();
  return <AddressedMap key={slug} slug={slug} />;
}

function AddressedMap({ slug }: { slug: string }): ReactNode {
  const draftId = draftIdOf(slug);
  const stores = useDraftStores();
  const [isWaiting] = useState(() => waitingDrafts(stores, draftId).some(({ id }) => id === draftId));
  const [blank] = useState(newMapSlug);
  const wantsBlank = useLocation().search !== "";
  // Version 0.1.0 kept its one new map at the plain address.
  if (slug === NEW_MAP && (wantsBlank || !isWaiting)) return <Navigate to={editorAddress(blank)} replace />;
  return isNewMap(draftId) ? <Editor draftId={draftId} /> : <SavedMap mapId={slug} hasDraft={isWaiting} />;
}

function SavedMap({ mapId, hasDraft }: { mapId: string; hasDraft: boolean }): ReactNode {
  const answer = useAnswer(requestTo(GET_MAP, { params: { mapId } }));
  const isGone = !answer.isFetching && isRefusal(answer.error, "not_found", "bad_request");
  // Neither an answer from an earlier visit, nor a later one that would change the map under the brush.
  const [found, setFound] = useState<{ opened?: LibraryMap }>();
  if (!found && answer.isFetchedAfterMount && answer.isSuccess) setFound({ opened: answer.data });
  if (!found && isGone && hasDraft) setFound({});

  if (found) return <Editor draftId={draftIdOf(mapId)} {...found} />;
  if (!answer.error || answer.isFetching) return <LoadingScreen />;
  const text = isGone
    ? "The library has no such map. If it was deleted, it can be restored there."
    : faultOf(answer.error);
  return (
    <StateScreen figure={pottery} title="This map did not open" text={text}>
      {!isGone && <Button onClick={() => answer.refetch()}>Try again</Button>}
      <Button tone="primary" to={BACK.to}>
        Library
      </Button>
    </StateScreen>
  );
}

function Editor({ draftId, opened }: { draftId: string; opened?: LibraryMap }): ReactNode {
  const navigate = useNavigate();
  const plan = usePlan();
  const [file] = useState(droppedFile.get);
  useEffect(() => droppedFile.set(undefined), []);
  const [target] = useState(() =>
    opened ? { id: opened.id, exists: true } : newTarget(isNewMap(draftId) ? mapIdOf(draftId) : undefined),
  );
  return (
    <Studio
      file={file}
      draftId={draftId}
      original={opened && { map: opened.map, base: opened.revision }}
      others={{
        newId: () => draftIdOf(newMapSlug()),
        show: (id) => void navigate(draftAddress(id)),
        waitIn: "in the Library",
      }}
      ifReplaced={opened && warningIfReplaced(opened, plan.data)}
      back={BACK}
      notice={(draft) => (isNewMap(draftId) ? undefined : noticeOn(draft, opened, plan.data))}
      actions={(draft) => <SaveButtons draft={draft} target={target} plan={plan} />}
    />
  );
}

// What an admin should know before saving over a map.

/** `opened` is missing if the draft's map was deleted. */
function noticeOn(draft: Draft, opened: LibraryEntry | undefined, plan?: Plan): string | undefined {
  if (!opened) return "This draft’s map was deleted from the library. Saving adds the draft as a new map.";
  const { base = 0, original } = draft.state.get();
  if (draft.edited && base < (original.base ?? 0))
    return "This is your draft, and the library’s map has changed since you began it. Discard your changes to see that one.";
  if (plan?.running.mapId === opened.id)
    return `Week ${plan.running.number} is playing its own copy of this map. What you save here reaches only later weeks.`;
}

function warningIfReplaced(opened: LibraryEntry, plan?: Plan): string {
  const weeks = plan ? bookingsOf(plan, opened.id).map(({ monday }) => shortWeek(monday)) : [];
  const played = weeks.length > 0 ? `, and is played on ${listOf(weeks)}` : "";
  return `If you replace it and save, the new map takes its place in the library${played}.`;
}
