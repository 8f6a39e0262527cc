import { type ReactNode, useState } from "react";
import { SwitchField } from "#client/design/Fields.tsx";
import { toast } from "#client/design/toasts.ts";
import type { LibraryEntry } from "#protocol/library.ts";
import { Thumbnail } from "#studio/Thumbnail.tsx";
import { quoted } from "#studio/wording.ts";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import { book, bookingsOf, endWeek, type Plan } from "../plan.ts";
import { shortDay, shortWeek, worthOf } from "../wording.ts";
import styles from "./ScheduleDialog.module.css";
import { EarlyEndWarning, NOW, WeekChoice } from "./WeekChoice.tsx";

export async function schedule(
  plan: Plan,
  map: LibraryEntry,
  monday: string,
  insteadOf?: string,
): Promise<void> {
  await book(plan, monday, { mapId: map.id, insteadOf });
  toast(`${quoted(map.name)} is scheduled for ${shortWeek(monday)}.`);
}

async function startNow(weekId: string, map: LibraryEntry, insteadOf?: string): Promise<void> {
  if (await endWeek(weekId, { mapId: map.id, insteadOf }))
    toast(`${quoted(map.name)} has started.`, "triumph");
  else toast("That week had already ended, so the map was not started.", "warning");
}

interface When {
  /** For the dialog's button. */
  button: { submit: string; tone: "primary" | "danger" };
  choice: ReactNode;
  /** The page that shows that week. */
  address: string;
  apply(map: LibraryEntry): Promise<void>;
}

/** Asks when a map should be played. It offers the map's own week, or else the first that has none. */
export function useWhen(plan: Plan, mapId: string | undefined, first?: string): When {
  const held = bookingsOf(plan, mapId).map(({ monday }) => monday);
  const [when, setWhen] = useState(
    first ?? held[0] ?? (plan.coming.find(({ booked }) => !booked) ?? plan.coming[0])?.monday ?? NOW,
  );
  const [keep, setKeep] = useState(false);
  // Only the week that the admin was warned about may be ended, even if another has started since.
  const [running] = useState(plan.running);
  const former = held.includes(when) ? undefined : held[0];
  const insteadOf = keep ? undefined : former;
  return {
    button:
      when === NOW
        ? { submit: `End week ${running.number} now`, tone: "danger" }
        : { submit: `${insteadOf ? "Move to" : "Schedule for"} ${shortDay(when)}`, tone: "primary" },
    choice: (
      <>
        <WeekChoice running={running} coming={plan.coming} mapId={mapId} value={when} onChange={setWhen} />
        {former && (
          <SwitchField
            label={`Keep ${shortWeek(former)} as well`}
            hint={keep ? "It is played in both weeks." : "Otherwise that week is automatic again."}
            value={keep}
            onChange={setKeep}
          />
        )}
        {when === NOW && <EarlyEndWarning running={running} now={plan.now} />}
      </>
    ),
    address: when === NOW ? "/admin" : `/admin/calendar?from=${when.slice(0, 7)}`,
    apply: (map) =>
      when === NOW ? startNow(running.id, map, insteadOf) : schedule(plan, map, when, insteadOf),
  };
}

interface ScheduleDialogProps {
  plan: Plan;
  map: LibraryEntry;
  first?: string;
  onClose(): void;
}

export function ScheduleDialog({ plan, map, first, onClose }: ScheduleDialogProps): ReactNode {
  const { button, choice, apply } = useWhen(plan, map.id, first);
  return (
    <ActionDialog title="Schedule" {...button} onSubmit={() => apply(map)} onClose={onClose}>
      <div className={styles.map}>
        <Thumbnail map={map.thumbnail} />
        <p>
          <bdi>{map.name}</bdi>
          <small>{worthOf(map)}</small>
        </p>
      </div>
      {choice}
    </ActionDialog>
  );
}
