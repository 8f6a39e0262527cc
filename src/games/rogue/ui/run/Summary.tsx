import skull from "icon:game-icons/broken-skull";
import chest from "icon:game-icons/open-treasure-chest";
import type { ReactNode } from "react";
import { FigureList } from "../../../../client/design/FigureList.tsx";
import { Figure } from "../../../../client/design/Icon.tsx";
import type { View } from "../../rules/view.ts";
import { itemOf } from "../items.ts";
import styles from "./Summary.module.css";

/** The end of a run, won or lost. `children` are the ways on. */
export function Summary({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const { phase, level, levelCount, lives, gold, totals, lastBlow } = view;
  const won = phase === "won";
  const figures = {
    "Levels cleared": `${won ? level : level - 1} of ${levelCount}`,
    "Gold earned": totals.goldGained,
    "Specials found": totals.specialsFound,
    "Cells opened": totals.cellsOpened,
    "Lives lost": totals.livesLost,
  };
  const purse = `${lives} ${lives === 1 ? "life" : "lives"} and ${gold} gold`;
  return (
    <section className={styles.summary} data-won={won} aria-label="Result">
      <header>
        <Figure icon={won ? chest : skull} color="var(--tone)" />
        <h2>{won ? "You made it out" : "Run over"}</h2>
        <p role="alert">
          {won ? `With ${purse}.` : `The last blow: ${itemOf(lastBlow ?? "mine").name}, on level ${level}.`}
        </p>
      </header>
      <FigureList figures={figures} />
      <footer>{children}</footer>
    </section>
  );
}
