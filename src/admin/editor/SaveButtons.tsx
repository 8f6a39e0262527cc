import calendar from "icon:lucide/calendar-plus";
import revert from "icon:lucide/rotate-ccw";
import disk from "icon:lucide/save";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { isRefusal } from "#client/api/ApiClient.ts";
import { faultOf, useAction } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { Confirm } from "#client/design/Dialog.tsx";
import { toast } from "#client/design/toasts.ts";
import { useStore } from "#client/store.ts";
import { hasTile, UNTITLED } from "#mapmaking/worldMap.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import type { Draft } from "#studio/draft/Draft.ts";
import { quoted } from "#studio/wording.ts";
import { LIBRARY } from "../library/address.ts";
import type { Answer } from "../parts/Loaded.tsx";
import type { Plan } from "../plan.ts";
import styles from "./SaveButtons.module.css";
import { SaveAndScheduleDialog, SaveDialog } from "./SaveDialogs.tsx";
import { type Target, useSaving } from "./useSaving.ts";

interface SaveButtonsProps {
  draft: Draft;
  target: Target;
  plan: Answer<Plan>;
}

export function SaveButtons({ draft, target, plan }: SaveButtonsProps): ReactNode {
  const navigate = useNavigate();
  const { map } = useStore(draft.state);
  const saving = useSaving(draft, target);
  const action = useAction();
  const [open, setOpen] = useState<"save" | "schedule" | "discard">();
  const leaveFor = async (address: string): Promise<void> => navigate(address, { replace: true });

  async function onSaved({ id, name }: LibraryEntry): Promise<void> {
    const running = plan.data?.running;
    const unreached = running?.mapId === id ? ` Week ${running.number} keeps the map as it began.` : "";
    toast(`${quoted(name)} is saved in the library.${unreached}`);
    await leaveFor(LIBRARY);
  }

  /** It asks only when there is something to ask. */
  function save(): void {
    if (map.name === UNTITLED || saving.clash) setOpen("save");
    else action.run(() => saving.save().then(onSaved, onFault));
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

  const isReady = hasTile(map);
  const ifReady = (run: () => void) => (): void =>
    isReady ? run() : toast("A map needs a tile. Open a picture, or paint one.");
  const onClose = (): void => setOpen(undefined);
  const dialog = { draft, saving, onClose };

  function discard(): void {
    draft.revert();
    onClose();
  }

  return (
    <span className={styles.buttons}>
      {target.exists && draft.edited && (
        <Button tone="quiet" icon={revert} onClick={() => setOpen("discard")}>
          <span>Discard changes</span>
        </Button>
      )}
      <Button icon={disk} aria-disabled={!isReady} busy={action.busy} onClick={ifReady(save)}>
        <span>Save</span>
      </Button>
      <Button tone="primary" icon={calendar} aria-disabled={!isReady} onClick={ifReady(schedule)}>
        <span>Schedule</span>
      </Button>
      {open === "save" && <SaveDialog {...dialog} onSaved={onSaved} />}
      {open === "schedule" && plan.data && (
        <SaveAndScheduleDialog {...dialog} plan={plan.data} onScheduled={leaveFor} />
      )}
      {open === "discard" && (
        <Confirm title="Discard your changes?" action="Discard" onConfirm={discard} onClose={onClose}>
          The map goes back to how the library has it. Undo brings your changes back until you leave the
          studio.
        </Confirm>
      )}
    </span>
  );
}
