import collision from "icon:fluent-emoji-flat/collision";
import type { CSSProperties, ReactNode } from "react";
import { ProgressBar } from "#board/race/ProgressBar.tsx";
import { classes } from "#client/design/classes.ts";
import cloth from "#client/design/cloth.module.css";
import { Icon } from "#client/design/Icon.tsx";
import { formatClock } from "#client/format.ts";
import { FULL_PROGRESS, type Race } from "#protocol/races.ts";
import { RacerName } from "../RacerName.tsx";
import { describeLane, secondsIn } from "../wording.ts";
import { type Heat, neighboursIn, shortList } from "./field.ts";
import styles from "./Lanes.module.css";

const LANES_SHOWN = 8;

interface InHeat {
  race: Race;
  heat: Heat;
}

/** The banner beside the board. On a small screen it is a strip above it, with only the caller's neighbours. */
export function Lanes({ race, heat, status }: InHeat & { status: ReactNode }): ReactNode {
  const shown = shortList(heat.field, race.you?.seat, LANES_SHOWN);
  const near = neighboursIn(heat.field, race.you?.seat);
  return (
    <section className={classes(cloth.cloth, styles.banner)} aria-label="This board">
      <header>
        <h2>
          <span>This board</span>
          <span>
            Board {heat.board + 1} of {race.boards.length}
          </span>
        </h2>
        {status}
        <HeatState heat={heat} />
      </header>
      <ul style={{ "--rows": shown.length } as CSSProperties}>
        {/* The page keeps them in seat order, since an element that is moved in it would not glide. */}
        {shown
          .toSorted((a, b) => a.seat - b.seat)
          .map((racer) => (
            <LaneRow
              key={racer.seat}
              race={race}
              heat={heat}
              racer={racer}
              row={shown.indexOf(racer)}
              isNear={near.includes(racer)}
            />
          ))}
      </ul>
    </section>
  );
}

export function HeatState({ heat }: Pick<InHeat, "heat">): ReactNode {
  if (heat.closesInMs === undefined) {
    return <span className={styles.live}>{heat.ghost ? "ghosts" : `${heat.field.length} live`}</span>;
  }
  return (
    <span className={styles.closing}>
      Closes in <span translate="no">{formatClock(heat.closesInMs + 999)}</span>
    </span>
  );
}

interface LaneRowProps extends InHeat {
  racer: Heat["field"][number];
  row: number;
  isNear?: boolean;
}

export function LaneRow({ race, heat, racer, row, isNear }: LaneRowProps): ReactNode {
  const { lane } = racer;
  const isYou = racer === heat.own;
  const frozenMs = (lane.thawMs ?? 0) - heat.ms;
  const isFrozen = lane.thawMs !== null && frozenMs > 0;
  const waitingMs = lane.waitMs - Math.max(0, heat.ms);
  const isAway = racer.away && !heat.ghost && lane.status === "racing";

  function reading(): ReactNode {
    if (isFrozen) {
      return (
        <>
          <Icon icon={collision} /> <span className={styles.word}>frozen ·</span> {secondsIn(frozenMs)} s
        </>
      );
    }
    if (waitingMs > 0) return `waits ${secondsIn(waitingMs)} s`;
    const note = lane.status === "stopped" ? "gave up · " : isAway && "away · ";
    return (
      <>
        {note && <span className={styles.word}>{note}</span>} {describeLane(lane)}
      </>
    );
  }
  const isStalled = isFrozen || isAway || lane.status === "stopped";
  return (
    <li
      className={styles.lane}
      style={{ "--row": row } as CSSProperties}
      data-you={isYou}
      data-near={isNear}
      data-state={isFrozen ? "frozen" : lane.status}
    >
      <span className={styles.place} translate="no">
        {lane.progress > 0 ? racer.place : "–"}
      </span>
      <RacerName race={race} racer={racer} />
      <b className={styles.reading} translate="no">
        {reading()}
      </b>
      <ProgressBar
        label={racer.name}
        player={racer.look}
        share={lane.progress / FULL_PROGRESS}
        look={isStalled ? "stalled" : heat.ghost && !isYou ? "ghost" : undefined}
      />
    </li>
  );
}
