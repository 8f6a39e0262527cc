import skull from "icon:game-icons/broken-skull";
import chest from "icon:game-icons/open-treasure-chest";
import { type ReactNode, useMemo } from "react";
import type { BoardWidget } from "#board/widget/BoardWidget.ts";
import { scaled } from "#client/canvas/drawing.ts";
import { FigureList } from "#client/design/FigureList.tsx";
import { Figure, Icon } from "#client/design/Icon.tsx";
import { countOf } from "#kernel/words.ts";
import { type PostMortem, postMortem } from "../../bots/postMortem.ts";
import { rogue } from "../../content/game.ts";
import { TOLL } from "../../rules/events.ts";
import type { Recording } from "../../rules/runFile.ts";
import type { View } from "../../rules/view.ts";
import { DRAWINGS, glyphOf } from "../art/drawings.ts";
import { PORTRAITS } from "../art/portraits.ts";
import { outline, stamp, useHighlight } from "../board/highlights.ts";
import { SPOTS } from "../board/paintCell.ts";
import { BestSoFar } from "../history/BestSoFar.tsx";
import { ICONS, itemIn, useBook, useWording } from "../items/catalog.ts";
import styles from "./Ending.module.css";
import { oddsText } from "./lastWords.ts";
import { Rewards } from "./Rewards.tsx";

interface EndingProps {
  view: View;
  recording: Recording;
  board: BoardWidget | undefined;
  /** Played here, and not only watched. */
  own: boolean;
  /** The ways on. */
  children: ReactNode;
}

/** The end of a run, won or lost. */
export function Ending({ view, recording, board, own, children }: EndingProps): ReactNode {
  const book = useBook();
  const { phase, level, levelCount, lives, gold, totals, lastBlow, plan } = view;
  const won = phase === "won";
  const { rulesVersion, setup, seed, commands } = recording;
  const review = useMemo(
    () => (won ? null : postMortem(rogue, { rulesVersion, setup, seed, commands })),
    [won, rulesVersion, setup, seed, commands],
  );
  const figures = {
    "Levels cleared": `${won ? level : level - 1} of ${levelCount}`,
    "Gold earned": totals.goldGained,
    ...(totals.digs > 0 ? { Digs: totals.digs } : { "Cells opened": totals.cellsOpened }),
    "Lives lost": totals.livesLost,
  };
  const boss = won ? undefined : PORTRAITS[plan.boss ?? ""];
  const purse = `${countOf(lives, "life", "lives")} and ${gold} gold`;
  return (
    <section className={styles.ending} data-won={won} aria-label="Result">
      <header>
        {boss ? <img src={boss} alt="" /> : <Figure icon={won ? chest : skull} color="var(--tone)" />}
        <h2>{won ? "You made it out" : "Run over"}</h2>
        <p role="alert">
          {won
            ? `${plan.boss ? `${plan.boss} is beaten, and you have` : "With"} ${purse}.`
            : `The last blow: ${itemIn(book, lastBlow ?? "mine").name}, on level ${level}.`}
        </p>
      </header>
      {!won && <Review view={view} review={review} board={board} />}
      <footer>{children}</footer>
      {own && <Rewards view={view} />}
      <FigureList figures={figures} columns={2} />
      {own && <BestSoFar run={view} className={styles.best} />}
    </section>
  );
}

const [FATAL, SAFE, WAY_OUT] = [DRAWINGS.skull, DRAWINGS.safe, DRAWINGS.ladder].map(glyphOf);

/** Marks the fatal cell on the board, with what else could have been done, and says what each mark means. */
function Review({
  view,
  review,
  board,
}: Pick<EndingProps, "view" | "board"> & { review: PostMortem | null }): ReactNode {
  const book = useBook();
  const wording = useWording();
  const { lastBlow, lastBlowCell, level, levelCount, expedition, gold } = view;
  const fatal = review?.cell ?? lastBlowCell;
  const wayOut = review?.wayOut;
  const isTrap = (cell: number): boolean => {
    const seen = view.cells[cell];
    return seen?.shown === true && itemIn(book, seen.tile).kind === "challenge";
  };
  // A trap is not safe, nor is any cell in the dark, and at the toll it is beside the point.
  const safeCells =
    review?.odds && !review.inDark
      ? review.safeCells.filter((cell) => cell !== fatal && cell !== wayOut?.cell && !isTrap(cell))
      : [];
  const byMine = itemIn(book, lastBlow ?? "mine").kind === "mine";

  useHighlight(board, review ?? view, (frame) => {
    if (byMine) for (const cell of safeCells) stamp(frame, cell, DRAWINGS.safe, SPOTS.topLeft);
    if (wayOut) outline(frame, scaled(frame.squareOf(wayOut.cell), 1.25), "good");
    if (fatal === null) return;
    outline(frame, scaled(frame.squareOf(fatal), 1.3), "shine");
    stamp(frame, fatal, DRAWINGS.skull, SPOTS.icon);
  });

  const leaving = wayOut?.leaving;
  const cost = !leaving
    ? ""
    : leaving.short === 0
      ? " You had the toll."
      : ` Leaving meant ${leaving.debt} debt.`;
  const lines = [
    [FATAL, (review && oddsText(review, byMine)) ?? (lastBlow !== TOLL && wording(lastBlow ?? "mine"))],
    [
      ICONS.surcharge,
      lastBlow === TOLL &&
        (level < levelCount
          ? "The toll was more than could be lent."
          : `The toll was ${expedition?.toll}, and you ${gold < 0 ? `owed ${-gold}` : `had ${gold}`}.`),
    ],
    [
      SAFE,
      byMine &&
        review?.odds &&
        safeCells.length > 0 &&
        `${countOf(safeCells.length, "cell")} could be proved free of mines, and held no trap.`,
    ],
    [WAY_OUT, wayOut && `You knew the way out, and would have lived.${cost}`],
  ] as const;
  return (
    <ul className={styles.review}>
      {lines.map(
        ([icon, text]) =>
          icon &&
          text && (
            <li key={text}>
              <Icon icon={icon} /> {text}
            </li>
          ),
      )}
    </ul>
  );
}
