import { type ReactNode, useEffect } from "react";
import { useNavigate } from "react-router";
import { Panel } from "#client/design/Panel.tsx";
import { useStore } from "#client/store.ts";
import { isSameMap } from "#mapmaking/editing/edits.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { Draft } from "#studio/draft/Draft.ts";
import { DraftList } from "#studio/draft/DraftList.tsx";
import { type WaitingDraft, waitingDrafts } from "#studio/draft/stores.ts";
import { describeDraft, quoted } from "#studio/wording.ts";
import { draftAddress, draftIdOf, isNewMap, LIBRARY_DRAFTS, mapIdOf, useDraftStores } from "./drafts.ts";

export function WaitingDrafts({ maps }: { maps: readonly LibraryEntry[] }): ReactNode {
  const navigate = useNavigate();
  const stores = useDraftStores();
  useStore(stores.drafts.changes);
  const entryOf = ({ id }: WaitingDraft): LibraryEntry | undefined =>
    maps.find((map) => map.id === mapIdOf(id));
  const drafts = waitingDrafts(stores, LIBRARY_DRAFTS);

  // A save whose answer was lost leaves a draft that the library already holds. A small map is its own thumbnail.
  useEffect(() => {
    for (const draft of drafts) {
      const entry = entryOf(draft);
      if (entry && isSameMap(draft.map, entry.thumbnail))
        new Draft(stores, draft.id).savedAs(draftIdOf(entry.id), { map: draft.map, base: entry.revision });
    }
  });

  function noteOn(draft: WaitingDraft): string {
    const entry = entryOf(draft);
    const origin = isNewMap(draft.id) ? "New map" : "Its map was deleted";
    return `${entry ? `Changes to ${quoted(entry.name)}` : origin} · ${describeDraft(draft)}`;
  }

  if (drafts.length === 0) return null;
  return (
    <Panel title="Unsaved drafts" aside={<span className="muted">In this browser only</span>}>
      <DraftList
        stores={stores}
        drafts={drafts}
        noteOn={noteOn}
        onOpen={(id) => navigate(draftAddress(id))}
      />
    </Panel>
  );
}
