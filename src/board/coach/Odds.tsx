import { type ReactNode, useEffect, useMemo } from "react";
import { createPortal } from "react-dom";
import { useStore } from "#client/store.ts";
import { percentChance } from "#kernel/numbers.ts";
import type { Sight } from "#minefield/solver/seen.ts";
import type { BoardWidget } from "../widget/BoardWidget.ts";
import styles from "./Odds.module.css";
import { oddsOverlay, oddsWords, percentElsewhere } from "./oddsFaces.ts";
import { useReply } from "./useReply.ts";

const TROUBLES = {
  unavailable: "The odds could not be loaded. They need a connection the first time.",
  gave_up: "No odds: this position has too many possibilities, so the search gave up.",
  impossible: "This position is impossible.",
};

interface OddsProps {
  board: BoardWidget;
  sight: Sight;
  /** The hint then has the only tick, and no note lies over its cells. */
  underHint?: boolean;
}

/** Puts each covered cell's chance of a mine on the board, or says why it cannot. It goes beside the Odds button. */
export function Odds({ board, sight, underHint }: OddsProps): ReactNode {
  // The last odds stay up for the moment that the next take, so that the board does not flicker at each move.
  const { reply, fresh } = useReply("odds", sight);
  const chances = typeof reply === "object" && "probabilities" in reply ? reply.probabilities : null;
  useEffect(
    () => (chances ? board.overlay(oddsOverlay(chances, sight, !underHint)) : undefined),
    [board, chances, sight, underHint],
  );
  const pointed = useStore(board.rest.cell);
  const percent = useMemo(() => chances && percentElsewhere(chances, sight), [chances, sight]);
  const elsewhere = percent && <small className={styles.elsewhere}>{`Others ${percent}%`}</small>;
  if (underHint) return elsewhere;

  function note(): string {
    if (!fresh || !reply) return "Working out the odds…";
    if (reply === "unavailable") return TROUBLES.unavailable;
    if ("refused" in reply)
      return `${TROUBLES[reply.refused]} ${reply.refused === "impossible" ? reply.reason : ""}`;
    return "";
  }
  const reading = fresh && chances && pointed !== null && sight.seen[pointed] === "unknown" && (
    <p className={styles.note} aria-hidden>
      {board.surface.placeOf(pointed)}: {oddsWords(percentChance(chances[pointed] as number))}
    </p>
  );
  const notes = (
    <>
      <p className={styles.note} aria-live={fresh ? "polite" : "off"} data-waiting={!fresh}>
        {note()}
      </p>
      {reading}
    </>
  );
  return (
    <>
      {elsewhere}
      {createPortal(notes, board.surface.canvas.parentElement as HTMLElement)}
    </>
  );
}
