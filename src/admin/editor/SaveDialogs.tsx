import { type ReactNode, useState } from "react";
import { Choice } from "#client/design/Choice.tsx";
import { usesTouch } from "#client/device.ts";
import { tidyName, UNTITLED } from "#mapmaking/worldMap.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import type { Draft } from "#studio/draft/Draft.ts";
import { useWhen } from "../calendar/ScheduleDialog.tsx";
import { NameField, nameFault } from "../library/NameField.tsx";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import type { Plan } from "../plan.ts";
import type { Saving } from "./useSaving.ts";

const WAYS = [
  { value: "beside", content: "Keep both, with mine as a new map" },
  { value: "over", content: "Replace that change with mine" },
];

interface SaveDialogProps {
  draft: Draft;
  saving: Saving;
  onClose(): void;
}

interface Questions {
  fields: ReactNode;
  fault: string | undefined;
  /** The map that it will be saved as, unless that has yet to get an id. */
  mapId: string | undefined;
  save(): Promise<LibraryEntry>;
}

/** What a save may need to know: a name, and what to do about another admin's change. */
function useQuestions(draft: Draft, { mapId, clash, save }: Saving): Questions {
  const [name, setName] = useState(draft.map.name === UNTITLED ? "" : draft.map.name);
  const [way, setWay] = useState<"beside" | "over">("beside");
  return {
    fields: (
      <>
        <NameField autoFocus={name === "" || !usesTouch()} value={name} onChange={setName} />
        {clash && (
          <>
            <p>The library’s copy has been changed since you began.</p>
            <Choice
              label="What to keep"
              options={WAYS}
              value={way}
              onChange={(value) => setWay(value === "over" ? "over" : "beside")}
            />
          </>
        )}
      </>
    ),
    fault: nameFault(name),
    mapId: clash && way === "beside" ? undefined : mapId,
    save() {
      draft.change({ map: { ...draft.map, name: tidyName(name) } });
      return save(clash ? way : undefined);
    },
  };
}

export function SaveDialog(
  props: SaveDialogProps & { onSaved(entry: LibraryEntry): Promise<void> },
): ReactNode {
  const { draft, saving, onSaved, onClose } = props;
  const { fields, fault, save } = useQuestions(draft, saving);
  return (
    <ActionDialog
      title="Save to the library"
      submit="Save"
      fault={fault}
      onSubmit={() => save().then(onSaved)}
      onClose={onClose}
    >
      {fields}
    </ActionDialog>
  );
}

interface SaveAndScheduleProps extends SaveDialogProps {
  plan: Plan;
  /** Given the page that shows the outcome. */
  onScheduled(address: string): Promise<void>;
}

export function SaveAndScheduleDialog({
  draft,
  saving,
  plan,
  onScheduled,
  onClose,
}: SaveAndScheduleProps): ReactNode {
  const { fields, fault, mapId, save } = useQuestions(draft, saving);
  const { button, choice, apply, address } = useWhen(plan, mapId);
  async function submit(): Promise<void> {
    await apply(await save());
    await onScheduled(address);
  }
  return (
    <ActionDialog title="Save and schedule" {...button} fault={fault} onSubmit={submit} onClose={onClose}>
      {fields}
      {choice}
    </ActionDialog>
  );
}
