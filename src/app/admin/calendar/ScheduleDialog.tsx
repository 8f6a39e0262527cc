import { type ReactNode, useState } from "react";
import { toast } from "../../../client/design/toasts.ts";
import type { LibraryEntry } from "../../../protocol/admin.ts";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import { Thumbnail } from "../parts/Thumbnail.tsx";
import { book, endWeek, type Plan } from "../plan.ts";
import { quoted, shortDay, shortWeek, worthOf } from "../wording.ts";
import styles from "./ScheduleDialog.module.css";
import { NOW, WeekChoice } from "./WeekChoice.tsx";

/** `when` is a Monday, or `NOW`. */
export async function schedule(plan: Pick<Plan, "running">, map: LibraryEntry, when: string): Promise<void> {
  if (when !== NOW) {
    await book(when, map.id);
    toast(`${quoted(map.name)} is scheduled for ${shortWeek(when)}.`);
  } else if (await endWeek(plan.running.id, map.id)) {
    toast(`${quoted(map.name)} has started.`, "triumph");
  } else {
    toast("That week had already ended, so the map was not started.", "warning");
  }
}

interface When {
  /** For the dialog's button. */
  button: { submit: string; tone: "primary" | "danger" };
  choice: ReactNode;
  /** The page that shows that week. */
  address: string;
  apply(map: LibraryEntry): Promise<void>;
}

/** Asks when a map should be played, offering the first week that has none. */
export function useWhen(plan: Plan, mapId: string | undefined, first?: string): When {
  const [when, setWhen] = useState(
    first ?? (plan.coming.find(({ booked }) => !booked) ?? plan.coming[0])?.monday ?? NOW,
  );
  // Only the week that the admin was warned about may be ended, even if another has started since.
  const [running] = useState(plan.running);
  return {
    button:
      when === NOW
        ? { submit: `End week ${running.number} now`, tone: "danger" }
        : { submit: `Schedule for ${shortDay(when)}`, tone: "primary" },
    choice: (
      <WeekChoice running={running} coming={plan.coming} mapId={mapId} value={when} onChange={setWhen} />
    ),
    address: when === NOW ? "/admin" : `/admin/calendar?from=${when.slice(0, 7)}`,
    apply: (map) => schedule({ running }, map, when),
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
