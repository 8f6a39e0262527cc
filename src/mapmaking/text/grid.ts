import { commonest } from "#kernel/lists.ts";
import { countOf, listOf, quote } from "#kernel/words.ts";
import { MAX_MAP_SIDE } from "../worldMap.ts";
import { type Field, isFilled, type Line, type MapRefusal, refuseAt, startOf } from "./lines.ts";

interface Row {
  line: Line;
  cells: Field[];
}

export interface GridReading {
  rows: string[];
  /** What could have been meant in another way, and how it was taken. */
  notes: string[];
}

const SPREADSHEET_HINT =
  " A spreadsheet takes a row of digits for one number and spoils it: put each digit in a cell of its own.";

/** Reads the lines of the grid, of which at least one is not empty. */
export function readGrid(lines: readonly Line[]): GridReading | MapRefusal {
  const filled = lines.filter(({ text }) => text !== "");
  // A spreadsheet may have padded whole rows with empty cells, so separators alone do not decide.
  const inOneField =
    filled.every(({ fields }) => fields.filter(isFilled).length === 1) &&
    filled.some(({ text }) => text.length > 1);
  return inOneField || filled.every(({ fields }) => fields.length === 1)
    ? readPacked(filled)
    : readSeparated(lines);
}

/** How many cells a line would have as a row, and how many of them are digits. */
export function measure({ fields }: Line): { cells: number; digits: number } {
  const filled = fields.filter(isFilled);
  const cells = filled.length > 1 ? fields : filled.flatMap(symbolsOf);
  return { cells: cells.length, digits: cells.filter(({ text }) => /^\s*\d?\s*$/.test(text)).length };
}

function symbolsOf({ text, column }: Field): Field[] {
  return [...text.matchAll(/\S/gu)].map((match) => ({ text: match[0], column: column + match.index }));
}

function readPacked(lines: readonly Line[]): GridReading | MapRefusal {
  const rows = lines.map((line) => ({ line, cells: line.fields.flatMap(symbolsOf) }));
  const some = (pattern: RegExp): Line | undefined => lines.find(({ text }) => pattern.test(text));

  const gapped = some(/\d\s+\d/);
  if (gapped && some(/\d\d/) && !some(/[^1-6\s]/)) {
    const column = startOf(gapped) + gapped.text.search(/\s/);
    return refuseAt(gapped, column, "a space could be a stray one or background. Write background as 0.");
  }
  const spoilt = some(/\dE\+\d/i) || (!some(/^0./) && some(/0/) && !gapped);
  const digits = rows.map(digitsOf);
  return checkRows(rows, spoilt ? SPREADSHEET_HINT : "") ?? { rows: digits, notes: roundingNotes(digits) };
}

/** A number has no leading zero, and a spreadsheet turns its digits into zeros after the 15th. So may a real map. */
function roundingNotes(rows: readonly string[]): string[] {
  if (!rows.every((row) => /^[1-6]\d{14}0+$/.test(row))) return [];
  return [`Every row has only 0s from column 16 on, so tiles may have been lost there.${SPREADSHEET_HINT}`];
}

/**
 * An empty cell is background, but a spreadsheet also pads with them, and saves a blank line as a row of them.
 * So the map is the box around the cells that are filled, and a note tells of whatever is left out.
 */
function readSeparated(lines: readonly Line[]): GridReading | MapRefusal {
  const filled = lines.filter(({ text }) => text !== "");
  const left = Math.min(...filled.map(({ fields }) => fields.findIndex(isFilled)));
  const right = Math.max(...filled.map(({ fields }) => fields.findLastIndex(isFilled))) + 1;
  const cropped = (line: Line): Row => ({ line, cells: line.fields.slice(left, right) });

  // Where all background is written as 0, an empty row between two others is more likely a blank line.
  const spellsOutZeros =
    filled.some(({ text }) => text.includes("0")) &&
    filled.every((line) => cropped(line).cells.every(isFilled));
  const kept = spellsOutZeros
    ? filled
    : lines.slice(lines.indexOf(filled[0] as Line), lines.indexOf(filled.at(-1) as Line) + 1);
  const rows = kept.map(cropped);
  const refusal = checkRows(rows, "");
  if (refusal) return refusal;

  const after = Math.min(...filled.map(({ fields }) => fields.length)) - right;
  const blank = lines.filter((line) => !kept.includes(line)).map(({ number }) => number);
  const leftOut = [
    left > 0 && `${countOf(left, "empty column")} on the left`,
    after > 0 && `${countOf(after, "empty column")} on the right`,
    blank.length > 0 &&
      `${countOf(blank.length, "empty row")} ${blank.length > 1 ? "from" : "on"} line ${blank[0]}`,
  ].filter((part) => part !== false);
  const note = `The map is ${right - left}×${rows.length}, without ${listOf(leftOut)}. To keep a row or a column as background, fill it with 0s.`;
  return { rows: rows.map(digitsOf), notes: leftOut.length > 0 ? [note] : [] };
}

function digitsOf({ cells }: Row): string {
  return cells.map(({ text }) => text.trim()[0] ?? "0").join("");
}

function checkRows(rows: readonly Row[], hint: string): MapRefusal | undefined {
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  for (const [index, { line, cells }] of rows.entries()) {
    // A table that has gaps in it is often saved with decimals, and a sheet may be formatted with exponents.
    const odd = cells.find(({ text }) => !/^([0-6](\.0+)?(E\+0+)?)?$/i.test(text.trim()));
    if (odd) {
      const cause = `${quote(odd.text.trim())} is not a cell. A cell is 0 for background, or a tier from 1 to 6.`;
      return refuseAt(
        line,
        odd.column + odd.text.search(/\S/),
        cause + (/\dE\+\d/i.test(line.text) ? SPREADSHEET_HINT : ""),
      );
    }
    const beyond = cells[MAX_MAP_SIDE];
    if (beyond) return refuseAt(line, beyond.column, `a map is at most ${MAX_MAP_SIDE} cells wide.`);
    if (index === MAX_MAP_SIDE) return refuseAt(line, 1, `a map is at most ${MAX_MAP_SIDE} cells high.`);
    if (cells.length !== width) {
      const last = cells.at(-1) ?? { column: 1, text: "" };
      const model = rows.find((row) => row.cells.length === width)?.line.number;
      const cause = `this row is ${cells.length} wide, but the one on line ${model} is ${width}.`;
      return refuseAt(line, cells[width]?.column ?? last.column + last.text.length, cause + hint);
    }
  }
}
