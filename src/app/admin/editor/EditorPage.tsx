import pottery from "icon:game-icons/broken-pottery";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { isRefusal } from "../../../client/api/ApiClient.ts";
import { Button } from "../../../client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "../../../client/design/StateScreen.tsx";
import { type LibraryMap, libraryMapSchema } from "../../../protocol/admin.ts";
import { faultOf } from "../../account/useAction.ts";
import { useAnswer } from "../../social/queries.ts";
import { Studio } from "../../studio/Studio.tsx";
import { droppedFile, LIBRARY, NEW_MAP } from "../library/address.ts";
import { SaveButtons } from "./SaveButtons.tsx";

const BACK = { label: "Library", to: LIBRARY };

export default function EditorPage(): ReactNode {
  const { mapId = NEW_MAP } = useParams();
  return mapId === NEW_MAP ? <Editor /> : <SavedMap key={mapId} mapId={mapId} />;
}

function SavedMap({ mapId }: { mapId: string }): ReactNode {
  const answer = useAnswer(`/admin/maps/${encodeURIComponent(mapId)}`, libraryMapSchema);
  // Neither an answer from an earlier visit, nor a later one that would change the map under the brush.
  const [opened, setOpened] = useState<LibraryMap>();
  if (!opened && answer.isFetchedAfterMount && answer.isSuccess) setOpened(answer.data);

  if (opened) return <Editor opened={opened} />;
  if (!answer.error || answer.isFetching) return <LoadingScreen />;
  const isGone = isRefusal(answer.error, "not_found", "bad_request");
  const text = isGone ? "The library has no such map. It may have been deleted." : faultOf(answer.error);
  return (
    <StateScreen figure={pottery} title="This map did not open" text={text}>
      {!isGone && <Button onClick={() => answer.refetch()}>Try again</Button>}
      <Button tone="primary" to={BACK.to}>
        Library
      </Button>
    </StateScreen>
  );
}

function Editor({ opened }: { opened?: LibraryMap }): ReactNode {
  const [file] = useState(droppedFile.get);
  useEffect(() => droppedFile.set(undefined), []);
  return (
    <Studio
      file={file}
      draftId={`library-${opened?.id ?? NEW_MAP}`}
      opening={opened?.map}
      back={BACK}
      actions={(map, studio) => <SaveButtons map={map} opened={opened} {...studio} />}
    />
  );
}
