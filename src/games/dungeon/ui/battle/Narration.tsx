import { type ReactNode, useRef } from "react";
import { type ElementSize, useSize } from "#client/canvas/useSize.ts";
import type { LogLine } from "../../rules/savedGame.ts";
import { usePlay } from "../play/usePlay.ts";
import { Parts, Why } from "./BattleLog.tsx";
import { latestLines, linesThatFit, textOf } from "./latestLines.ts";
import styles from "./Narration.module.css";

/** In rem, by the styles. A letter's width allows for bold words. Only a small screen has over two lines. */
const TYPE = { line: 1.0625, letter: 0.43, smallLetter: 0.4 };
/** In characters: what the round's number takes, and what is lost where a line breaks. */
const SPENT = { round: 12, eachBreak: 3 };

function charactersIn({ width, height, rem }: ElementSize): number {
  const lines = Math.round(height / (TYPE.line * rem));
  const letter = lines > 2 ? TYPE.smallLetter : TYPE.letter;
  return lines * (width / (letter * rem) - SPENT.eachBreak) - SPENT.round;
}

function Step({ lines, room }: { lines: readonly LogLine[]; room: number }): ReactNode {
  const shown = linesThatFit(lines, room);
  return (
    <>
      {shown.map((line) => (
        <span key={line.serial} data-tone={line.tone}>
          <Parts parts={line.parts} plain />
          {line.why ? (
            <>
              {" "}
              <Why why={line.why} />
            </>
          ) : (
            !/[.!?”]$/.test(textOf(line)) && "."
          )}{" "}
        </span>
      ))}
      {shown.length < lines.length && <i className={styles.more}>+{lines.length - shown.length} in log</i>}
    </>
  );
}

/** The lines under the stage. They say what has just happened and why, or before a fight what to do next. */
export function Narration({ log }: { log: readonly LogLine[] }): ReactNode {
  const { view, events } = usePlay();
  const { scene } = view;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  return (
    <div ref={box} className={styles.narration}>
      {"battle" in scene ? (
        <p>
          <b className={styles.round}>Round {Math.max(1, scene.battle.round)}</b>{" "}
          <Step lines={latestLines(log, events)} room={size ? charactersIn(size) : 0} />
        </p>
      ) : (
        <p className="muted">
          Check your tactics, then press <b className={styles.next}>Fight</b>.
        </p>
      )}
    </div>
  );
}
