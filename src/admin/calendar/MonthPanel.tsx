import type { ReactNode } from "react";
import { Link } from "react-router";
import { Panel } from "#client/design/Panel.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { boardAddress } from "#community/leaderboard/address.ts";
import { weekAround } from "#games/world/rules/calendar.ts";
import { dayOf } from "#kernel/days.ts";
import type { WorldMap } from "#mapmaking/worldMap.ts";
import type { StartedWeek } from "#protocol/schedule.ts";
import { Thumbnail } from "#studio/Thumbnail.tsx";
import type { Plan } from "../plan.ts";
import { shortWeek } from "../wording.ts";
import styles from "./MonthPanel.module.css";
import { daysFrom, type Month } from "./months.ts";
import { comingState, WEEK_STATES, type WeekState } from "./weekStates.ts";

const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** A short week starts on another day, and shares its Monday with the one that it cut off. */
export function mondayOf({ startsAt }: StartedWeek): string {
  return dayOf(weekAround(Date.parse(startsAt)).start);
}

interface MonthPanelProps extends Month {
  plan: Plan;
  onOpen(monday: string): void;
}

export function MonthPanel({ plan, month, mondays, onOpen }: MonthPanelProps): ReactNode {
  const started = [plan.running, ...plan.ended].reverse();
  const startedState = (week: StartedWeek): WeekState => (week === plan.running ? "Running" : "Ended");
  return (
    <Panel title={MONTH.format(Date.parse(month))}>
      <div className={styles.days} aria-hidden>
        {WEEKDAYS.map((name) => (
          <b key={name}>{name}</b>
        ))}
      </div>
      {mondays.map((monday) => {
        const coming = plan.coming.find((week) => week.monday === monday);
        return (
          <div key={monday} className={styles.row}>
            <div className={styles.days} aria-hidden>
              {daysFrom(monday).map((day) => (
                <span key={day} data-today={plan.now.startsWith(day)}>
                  {Number(day.slice(-2))}
                </span>
              ))}
            </div>
            {started
              .filter((week) => mondayOf(week) === monday)
              .map((week) => (
                <Tooltip key={week.id} tip={WEEK_STATES[startedState(week)]}>
                  <Link
                    className={week === plan.running ? styles.running : styles.ended}
                    to={boardAddress({ board: "week", week: week.number })}
                  >
                    <Entry monday={monday} map={week.thumbnail} state={startedState(week)} />
                  </Link>
                </Tooltip>
              ))}
            {coming && (
              <Tooltip tip={WEEK_STATES[comingState(coming.booked)]}>
                <button
                  type="button"
                  className={coming.booked ? styles.booked : styles.automatic}
                  aria-haspopup="dialog"
                  onClick={() => onOpen(monday)}
                >
                  <Entry monday={monday} map={coming.map.thumbnail} state={comingState(coming.booked)} />
                </button>
              </Tooltip>
            )}
          </div>
        );
      })}
    </Panel>
  );
}

function Entry({ monday, map, state }: { monday: string; map: WorldMap; state: WeekState }): ReactNode {
  return (
    <>
      <span className="spoken">{shortWeek(monday)}: </span>
      <Thumbnail map={map} />
      <bdi>{map.name}</bdi> <small>{state}</small>
    </>
  );
}
