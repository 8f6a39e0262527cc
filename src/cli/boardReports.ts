import { percentChance } from "#kernel/numbers.ts";
import type { Refusal } from "#kernel/refusal.ts";
import { bestGuess } from "#minefield/advice/guess.ts";
import { describeSpec } from "#minefield/boardSpec.ts";
import type { BoardFile } from "#minefield/files/boardFile.ts";
import { type Layout, rowsOf, threeBVOf } from "#minefield/files/layout.ts";
import type { ShownPosition } from "#minefield/files/mine.ts";
import type { Replay } from "#minefield/files/playEvents.ts";
import { figuresOf } from "#minefield/files/replayFigures.ts";
import { countAdjacent, gridOf, positionOf } from "#minefield/grid.ts";
import { mineProbabilities } from "#minefield/solver/probabilities.ts";
import { positionFromSeen } from "#minefield/solver/seen.ts";
import { seenFromView } from "#minefield/view.ts";

const MOST_CELLS_LISTED = 12;

/** What a file holds, for a program and for a person. */
interface Report {
  figures: object;
  lines: string[];
}

export function reportOn(file: BoardFile): Report | Refusal {
  const report =
    file.kind === "position"
      ? reportOnPosition(file)
      : file.kind === "layout"
        ? reportOnLayout(file)
        : reportOnReplay(file);
  if ("refused" in report) return report;
  return {
    figures: { ...file.spec, ...report.figures },
    lines: [`${file.kind}, ${describeSpec(file.spec)}`, ...report.lines],
  };
}

/** `*` is a mine, `.` a zero and `S` the start. */
export function drawLayout({ spec, mines }: Layout, start?: number): string[] {
  const symbols = Array.from(countAdjacent(gridOf(spec), mines), (number, cell) => {
    if (cell === start) return "S";
    return mines[cell] ? "*" : number || ".";
  });
  return rowsOf(spec, symbols).map((row) => row.join(" "));
}

function reportOnLayout(layout: Layout): Report {
  const threeBV = threeBVOf(layout);
  return { figures: { threeBV }, lines: [`3BV: ${threeBV}`, ...drawLayout(layout)] };
}

function reportOnReplay(replay: Replay): Report {
  const { result, clicks, threeBV, ms, rates } = figuresOf(replay);
  const seconds = ms / 1000;
  const lines = [
    `Result: ${result}, after ${seconds.toFixed(3)} s`,
    `3BV: ${threeBV}`,
    `Clicks: ${clicks.left} left, ${clicks.right} right, ${clicks.chord} chord`,
  ];
  if (rates)
    lines.push(
      `3BV/s: ${rates.threeBVPerSecond.toFixed(2)}`,
      `Efficiency: ${Math.round(rates.efficiency * 100)}%`,
    );
  return { figures: { threeBV, result, seconds, clicks }, lines };
}

export function unsolvedWords({ refused, reason }: Refusal<"impossible" | "gave_up">): string {
  return `${refused === "impossible" ? "The position is impossible." : "The solver gave up."} ${reason}`;
}

function reportOnPosition({ spec, cells }: ShownPosition): Report | Refusal {
  const seen = seenFromView(cells);
  const solved = mineProbabilities(positionFromSeen(gridOf(spec), seen, spec.mineCount));
  if ("refused" in solved) return { ...solved, reason: unsolvedWords(solved) };
  const probabilities = Array.from(solved.probabilities, (chance, cell) =>
    seen[cell] === "mine" ? 1 : chance,
  );

  const covered = [...seen.keys()].filter((cell) => seen[cell] === "unknown");
  const isStuck = covered.every((cell) => probabilities[cell] !== 0);
  const guess = isStuck ? bestGuess({ spec, seen }, solved.probabilities) : null;
  const placeOf = (cell: number): string => Object.values(positionOf(spec, cell)).join();
  function cellsWith(certainty: 0 | 1): string {
    const found = covered.filter((cell) => probabilities[cell] === certainty);
    const places = found.slice(0, MOST_CELLS_LISTED).map(placeOf);
    if (found.length > places.length) places.push(`and ${found.length - places.length} more`);
    return places.join(" ") || "none";
  }
  const drawn = seen.map((sight, cell) =>
    (typeof sight === "number"
      ? String(sight || ".")
      : describeChance(probabilities[cell] as number)
    ).padStart(4),
  );
  return {
    figures: { probabilities },
    lines: [
      `Safe (x,y from 0): ${cellsWith(0)}`,
      `Mines: ${cellsWith(1)}`,
      ...(guess ? [`Best guess, at ${(guess.chance * 100).toFixed(1)}%: ${placeOf(guess.cell)}`] : []),
      ...rowsOf(spec, drawn).map((row) => row.join("")),
    ],
  };
}

/** Rounding never passes a doubt off as a certainty. */
function describeChance(chance: number): string {
  if (chance === 0) return "ok";
  if (chance === 1) return "*";
  return `${percentChance(chance)}%`;
}
