import calendar from "icon:lucide/calendar-plus";
import revert from "icon:lucide/rotate-ccw";
import disk from "icon:lucide/save";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { isRefusal } from "../../../client/api/ApiClient.ts";
import { Button } from "../../../client/design/Button.tsx";
import { Confirm } from "../../../client/design/Dialog.tsx";
import { toast } from "../../../client/design/toasts.ts";
import { UNTITLED, type WorldMap } from "../../../mapmaking/worldMap.ts";
import type { LibraryEntry } from "../../../protocol/admin.ts";
import { faultOf, useAction } from "../../account/useAction.ts";
import { LIBRARY } from "../library/address.ts";
import { usePlan } from "../plan.ts";
import { quoted } from "../wording.ts";
import styles from "./SaveButtons.module.css";
import { SaveAndScheduleDialog, SaveDialog } from "./SaveDialogs.tsx";
import { useSaving } from "./useSaving.ts";

interface SaveButtonsProps {
  /** Null while it has no playable tile. */
  map: WorldMap | null;
  opened: LibraryEntry | undefined;
  edited: boolean;
  forgetDraft(): void;
}

export function SaveButtons({ map, opened, edited, forgetDraft }: SaveButtonsProps): ReactNode {
  const navigate = useNavigate();
  const plan = usePlan();
  const saving = useSaving(opened, edited);
  const action = useAction();
  const [open, setOpen] = useState<"save" | "schedule" | "discard">();

  async function leaveFor(address: string): Promise<void> {
    forgetDraft();
    saving.finish();
    await navigate(address, { replace: true });
  }

  async function onSaved({ name }: LibraryEntry): Promise<void> {
    toast(`${quoted(name)} is saved in the library.`);
    await leaveFor(LIBRARY);
  }

  /** It asks only when there is something to ask. */
  function save(ready: WorldMap): void {
    if (ready.name === UNTITLED || saving.clash) setOpen("save");
    else action.run(() => saving.save(ready).then(onSaved, onFault));
  }

  function onFault(error: unknown): void {
    if (isRefusal(error, "map_changed")) setOpen("save");
    else toast(`${faultOf(error)} Your draft is kept.`, "warning");
  }

  function schedule(): void {
    if (!plan.data && plan.error) {
      onFault(plan.error);
      void plan.refetch();
    } else setOpen("schedule");
  }

  const withMap = (run: (ready: WorldMap) => void) => (): void =>
    map ? run(map) : toast("A map needs a tile. Open a picture, or paint one.");
  const onClose = (): void => setOpen(undefined);
  const dialog = map && { map, saving, onClose };
  return (
    <span className={styles.buttons}>
      {opened && edited && (
        <Button tone="quiet" icon={revert} onClick={() => setOpen("discard")}>
          <span>Discard changes</span>
        </Button>
      )}
      <Button icon={disk} aria-disabled={!map || action.busy} onClick={withMap(save)}>
        <span>Save</span>
      </Button>
      <Button tone="primary" icon={calendar} aria-disabled={!map} onClick={withMap(schedule)}>
        <span>Schedule</span>
      </Button>
      {dialog && open === "save" && <SaveDialog {...dialog} onSaved={onSaved} />}
      {dialog && open === "schedule" && plan.data && (
        <SaveAndScheduleDialog {...dialog} plan={plan.data} opened={opened} onScheduled={leaveFor} />
      )}
      {open === "discard" && (
        <Confirm
          title="Discard your changes?"
          action="Discard"
          onConfirm={() => leaveFor(LIBRARY)}
          onClose={onClose}
        >
          Your draft is forgotten, and the library keeps the map as it was last saved.
        </Confirm>
      )}
    </span>
  );
}
