import zap from "icon:lucide/zap";
import { type ReactNode, useEffect, useId, useRef } from "react";
import choice from "../../../client/design/Choice.module.css";
import { Icon } from "../../../client/design/Icon.tsx";
import { formatDay } from "../../../client/ranks.ts";
import type { StartedWeek } from "../../../protocol/admin.ts";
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
      {value === NOW && (
        <div className={styles.warning} role="alert">
          <Icon icon={zap} />
          <p>
            <b>This ends week {running.number} for everyone, and cannot be undone.</b> Its ranks become final,
            and the new map runs only until Monday. Open boards can still be finished.
          </p>
        </div>
      )}
    </>
  );
}
