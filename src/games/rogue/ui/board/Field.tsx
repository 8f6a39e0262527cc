import { type ReactNode, useEffect, useMemo, useState } from "react";
import { BoardCanvas } from "#board/widget/BoardCanvas.tsx";
import type { BoardMode, BoardWidget } from "#board/widget/BoardWidget.ts";
import { type Readable, useStore } from "#client/store.ts";
import type { Gesture } from "#minefield/gestures/gesture.ts";
import type { CellView } from "../../rules/cellView.ts";
import { isPlain, isTreasure } from "../../rules/content.ts";
import { type GameEvent, LEVEL, PLAYER } from "../../rules/events.ts";
import type { Rulebook } from "../../rules/Rulebook.ts";
import type { View } from "../../rules/view.ts";
import type { Theme } from "../art/themes.ts";
import { itemIn, useBook, useWording } from "../items/catalog.ts";
import styles from "./Field.module.css";
import { facesFor, usualCells } from "./faces.ts";
import { MARKS, stepsOfDraught, TELLS } from "./signs.ts";

/** All that the board needs to draw a move. */
export interface Move {
  view: View;
  questioned: readonly number[];
  events: readonly GameEvent[] | undefined;
}

/** The cell that the latest change spread from. */
export function originOf(events: Move["events"]): number | null {
  const opened = events?.filter((event) => event.type === "opened");
  return (
    (opened?.find(({ source }) => source === PLAYER || source === LEVEL) ?? opened?.[0])?.cells[0] ?? null
  );
}

interface FieldProps extends BoardMode {
  view: View;
  theme: Theme;
  questioned: readonly number[] | undefined;
  origin: number | null;
  latestMove: Readable<Move | undefined> | undefined;
  onGesture(gesture: Gesture): void;
  onReady(board: BoardWidget): void;
}

/** A level's board, with a note on whichever tile or sign is pointed at. */
export function Field({ view, theme, questioned, latestMove, onReady, ...canvas }: FieldProps): ReactNode {
  const book = useBook();
  const [board, setBoard] = useState<BoardWidget>();
  const faceOf = useMemo(() => facesFor(book, theme), [book, theme]);
  const faces = useMemo(
    () => view.cells.map((seen, cell) => faceOf(seen, questioned?.includes(cell))),
    [view.cells, questioned, faceOf],
  );
  useEffect(
    () =>
      latestMove?.subscribe(() => {
        const move = latestMove.get();
        const next = move?.view.cells.map((seen, cell) => faceOf(seen, move.questioned.includes(cell)));
        if (next) board?.show(next, originOf(move?.events));
      }),
    [latestMove, board, faceOf],
  );
  // Painted ahead, a few at a time, so that no click has to.
  const [tiles] = useState(() => view.tiles.map(({ tile }) => tile));
  useEffect(() => {
    if (!board || !book.ruleset.expedition) return;
    const timers = usualCells(tiles).map((batch, nth) =>
      setTimeout(() => board.prepare(batch.map((seen) => faceOf(seen))), 100 + 25 * nth),
    );
    return () => timers.forEach(clearTimeout);
  }, [board, book, faceOf, tiles]);
  return (
    <>
      <BoardCanvas
        {...canvas}
        alwaysDark
        size={{ width: view.size, height: view.size }}
        faces={faces}
        onReady={(widget) => {
          // So that the opening breaks out of this level's own stone.
          const stone = faceOf({ shown: false, flagged: false });
          widget.show(
            view.cells.map((seen) => (seen.shown && seen.tile === "rock" ? faceOf(seen) : stone)),
            null,
          );
          setBoard(widget);
          onReady(widget);
        }}
      />
      {board && !canvas.aiming && <CellNote board={board} cells={view.cells} />}
    </>
  );
}

function CellNote({ board, cells }: { board: BoardWidget; cells: CellView[] }): ReactNode {
  const book = useBook();
  const wording = useWording();
  const cell = useStore(board.rest.cell);
  const seen = cell === null ? undefined : cells[cell];
  const lines = seen ? notesOn(book, seen, wording).filter((line) => typeof line === "string") : [];
  if (cell === null || lines.length === 0) return null;
  const { y, height } = board.surface.canvas.getBoundingClientRect();
  const isLow = board.surface.rectOf(cell).y > y + height / 2;
  return (
    <p className={styles.note} role="note" data-low={isLow}>
      {lines.join(" ")}
    </p>
  );
}

function notesOn(book: Rulebook, view: CellView, textOf: (id: string) => string): unknown[] {
  if (!view.shown) {
    return [
      ...[view.effectFlag, view.mark].map((sign) => sign && `${MARKS[sign]}.`),
      view.chalk !== undefined && `Chalk reads ${view.chalk} mines around it. It may be a mine itself.`,
    ];
  }
  const { name, kind } = itemIn(book, view.tile);
  return [
    !isPlain(kind) &&
      kind !== "rock" &&
      `${name}. ${view.disarmed ? (isTreasure(kind) ? "It was destroyed." : "It was disarmed.") : textOf(view.tile)}`,
    ...view.tells.map((tell) => TELLS[tell].text),
    view.draught > 0 &&
      `A draught. Steps to the exit: ${stepsOfDraught(book.ruleset.draught ?? [], view.draught)}.`,
  ];
}
