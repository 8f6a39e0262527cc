import zap from "icon:lucide/zap";
import { type ReactNode, useEffect, useId, useRef } from "react";
import choice from "#client/design/Choice.module.css";
import { Icon } from "#client/design/Icon.tsx";
import { formatDay, formatWait } from "#client/format.ts";
import { LATE_SAVE_MS } from "#games/world/rules/calendar.ts";
import { MOST_CREDITS_CARRIED } from "#games/world/rules/credits.ts";
import { DAY_MS } from "#kernel/days.ts";
import type { StartedWeek } from "#protocol/schedule.ts";
import type { PlannedWeek } from "../plan.ts";
import styles from "./WeekChoice.module.css";

export const NOW = "now";

interface WeekChoiceProps {
  running: StartedWeek;
  coming: readonly PlannedWeek[];
  /** The map in hand, if the library has it. */
  mapId: string | undefined;
  /** A Monday, or `NOW`. */
  value: string;
  onChange(value: string): void;
}

export function WeekChoice({ running, coming, mapId, value, onChange }: WeekChoiceProps): ReactNode {
  const name = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(
    () => void list.current?.querySelector("label:has(:checked)")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  const radio = (option: string) => ({
    type: "radio",
    className: choice.radio,
    name,
    checked: option === value,
    onChange: () => onChange(option),
  });
  return (
    <>
      <b id={name} className={styles.label}>
        Its week starts
      </b>
      <div ref={list} className={styles.weeks} role="radiogroup" aria-labelledby={name}>
        <label>
          <input {...radio(NOW)} />
          <b>Right now</b> <small data-replaces>Ends {running.name}</small>
        </label>
        {coming.map(({ monday, booked, map }) => (
          <label key={monday}>
            <input {...radio(monday)} />
            <b>{formatDay(monday)}</b>{" "}
            {booked && map.id !== mapId ? (
              <small data-replaces>Replaces {map.name}</small>
            ) : (
              <small>{booked ? "Already its week" : "No map scheduled"}</small>
            )}
          </label>
        ))}
      </div>
    </>
  );
}

export function EarlyEndWarning({ running, now }: { running: StartedWeek; now: string }): ReactNode {
  const warning = useRef<HTMLDivElement>(null);
  useEffect(() => void warning.current?.scrollIntoView({ block: "nearest" }), []);
  const left = formatWait(Date.parse(running.endsAt) - Date.parse(now)).replaceAll(" ", "\u00a0");
  return (
    <div ref={warning} className={styles.warning} role="alert">
      <Icon icon={zap} />
      <div>
        <b>This ends week {running.number} for everyone, and cannot be undone.</b>
        <ul>
          <li>Its ranks become final, and everyone starts again on an unlit map.</li>
          <li>
            Players lose all credits above {MOST_CREDITS_CARRIED} of each tier, now and again on Monday. Lives
            stay.
          </li>
          <li>The new map runs only until Monday, in {left}.</li>
          <li>Open boards can be finished for {LATE_SAVE_MS / DAY_MS} days, but move no final rank.</li>
        </ul>
      </div>
    </div>
  );
}
