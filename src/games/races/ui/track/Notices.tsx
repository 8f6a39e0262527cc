// What lies over the board: the countdown, a penalty, the end of a run, and the results between two boards.
import collision from "icon:fluent-emoji-flat/collision";
import { type ReactNode, useEffect, useMemo } from "react";
import { CleanMark } from "#board/review/OwnReview.tsx";
import { boardTip } from "#board/widget/controls.ts";
import { Icon } from "#client/design/Icon.tsx";
import { formatRecord, ordinal } from "#client/format.ts";
import { playSound } from "#client/sound.ts";
import { useStore } from "#client/store.ts";
import type { Race } from "#protocol/races.ts";
import { BoardResults, useResults } from "../results/BoardResults.tsx";
import { GhostButton } from "../results/GhostButton.tsx";
import { StandingsList } from "../results/StandingsList.tsx";
import type { InRace } from "../room.tsx";
import { secondsIn } from "../wording.ts";
import type { Heat } from "./field.ts";
import styles from "./Notices.module.css";

/** The last seconds before a board, which are counted aloud. */
export const COUNTED_MS = 3000;
const RESULTS_SHOWN = 6;

export function Notice({ room, race, heat }: InRace & { heat: Heat }): ReactNode {
  const { own } = heat;
  const waitMs = own?.lane.waitMs ?? 0;
  if (heat.ms < waitMs) return <Countdown race={race} heat={heat} leftMs={waitMs - heat.ms} />;
  if (!own) return null;

  const { status, thawMs, timeMs } = own.lane;
  if (status === "racing") {
    if (thawMs === null) return null;
    return (
      <div className={styles.frozen}>
        <div className={styles.card}>
          <h2 role="alert">
            <Icon icon={collision} /> Mine! You are frozen
          </h2>
          <b translate="no">{Math.max(1, secondsIn(thawMs - heat.ms))}</b>
        </div>
      </div>
    );
  }
  const racing = heat.field.filter(({ lane }) => lane.status === "racing").length;
  return (
    <section className={styles.finish} aria-label="Result" data-won={timeMs !== null}>
      <h2 role="status">
        {timeMs === null
          ? "Your run is over"
          : `${ordinal(own.place)} of ${heat.field.length}, in ${formatRecord(timeMs)}`}
      </h2>
      {timeMs !== null && <CleanRun room={room} />}
      {!heat.ghost && racing > 0 && <p>{racing} still racing</p>}
      {!heat.ghost && race.you?.run?.lane.status !== "racing" && <GhostButton room={room} race={race} />}
    </section>
  );
}

/** The review itself waits for the end of the race, since it shows a board that others are still playing. */
function CleanRun({ room }: Pick<InRace, "room">): ReactNode {
  const run = useStore(room.run);
  const recording = useMemo(() => run?.session.get().recording() ?? undefined, [run]);
  return <CleanMark recording={recording} />;
}

function Countdown({ race, heat, leftMs }: { race: Race; heat: Heat; leftMs: number }): ReactNode {
  const seconds = secondsIn(leftMs);
  const isCounted = leftMs <= COUNTED_MS;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each second has its own sound
  useEffect(() => {
    if (isCounted && navigator.userActivation?.hasBeenActive) playSound("clink");
  }, [isCounted, seconds]);
  const waitMs = heat.own?.lane.waitMs ?? 0;
  return (
    <div className={styles.countdown}>
      <h2 role="status">
        Board {heat.board + 1}: {race.boards[heat.board]?.name}
      </h2>
      <b key={seconds} role="timer" translate="no">
        {seconds}
      </b>
      {heat.own && (
        <p>{waitMs > 0 ? `Your handicap: you start ${secondsIn(waitMs)} s after the first.` : boardTip()}</p>
      )}
    </div>
  );
}

export function Intermission({ race, heat }: { race: Race; heat: Heat }): ReactNode {
  const last = heat.board - 1;
  const results = useResults(race);
  return (
    <div className={styles.intermission}>
      <section className={styles.card} aria-label="Between boards">
        <div className={styles.lists}>
          <div>
            <h2 role="status">Board {last + 1} results</h2>
            <BoardResults race={race} results={results} board={last} most={RESULTS_SHOWN} />
          </div>
          <div>
            <h2>Standings</h2>
            <StandingsList race={race} most={RESULTS_SHOWN} />
          </div>
        </div>
        <p>
          Next: {race.boards[heat.board]?.name}, in <b translate="no">{secondsIn(-heat.ms)} s</b>
        </p>
      </section>
    </div>
  );
}
