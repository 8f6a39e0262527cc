import { type ReactNode, useState } from "react";
import { toast } from "#client/design/toasts.ts";
import { listOf } from "#kernel/words.ts";
import { tidyName } from "#mapmaking/worldMap.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { DELETE_MAP, RENAME_MAP } from "#protocol/routes/library.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { quoted } from "#studio/wording.ts";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import { bookingsOf, type Plan } from "../plan.ts";
import { change } from "../requests.ts";
import { shortWeek } from "../wording.ts";
import { NameField, nameFault } from "./NameField.tsx";

interface MapDialogProps {
  plan: Plan;
  map: LibraryEntry;
  onClose(): void;
}

export function RenameDialog({ plan, map, onClose }: MapDialogProps): ReactNode {
  const [name, setName] = useState(map.name);
  const body = { name: tidyName(name), baseRevision: map.revision };
  return (
    <ActionDialog
      title="Rename this map"
      submit="Rename"
      fault={nameFault(name)}
      onSubmit={() => change(requestTo(RENAME_MAP, { params: { mapId: map.id }, body }))}
      onClose={onClose}
    >
      <NameField autoFocus value={name} onChange={setName} />
      {plan.running.mapId === map.id && (
        <p className="muted">Week {plan.running.number} keeps the name that it began with.</p>
      )}
    </ActionDialog>
  );
}

export function DeleteDialog({ plan, map, onClose }: MapDialogProps): ReactNode {
  const weeks = bookingsOf(plan, map.id).map(({ monday }) => shortWeek(monday));
  async function remove(): Promise<void> {
    await change(requestTo(DELETE_MAP, { params: { mapId: map.id }, query: { baseRevision: map.revision } }));
    toast(`${quoted(map.name)} is deleted.`);
  }
  return (
    <ActionDialog title="Delete this map?" submit="Delete" tone="danger" onSubmit={remove} onClose={onClose}>
      <p>
        <b>
          <bdi>{map.name}</bdi>
        </b>{" "}
        leaves the library, and can be restored from “Deleted and replaced”.
        {map.builtIn && " It came with the game, and an upgrade will not bring it back."}
        {weeks.length > 0 && ` It is scheduled for ${listOf(weeks)}, which will be automatic again.`}
        {map.lastUsedAt && " A week that has started keeps its own copy."}
      </p>
    </ActionDialog>
  );
}
