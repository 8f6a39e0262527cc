import { formatCount, formatPlace } from "#client/format.ts";
import { countOf } from "#kernel/words.ts";
import { type DailyResult, levelsOf, type Place } from "#protocol/daily.ts";

type TrailMark = "clean" | "hurt" | "fatal" | "unseen";

/** How each level of the Descent went. */
export function stepsOf(result: DailyResult): TrailMark[] {
  const { wounds, won, depth } = result;
  return Array.from({ length: levelsOf(result) }, (_, index) => {
    if (index >= depth) return "unseen";
    if (index === depth - 1 && !won) return "fatal";
    return wounds[index] ? "hurt" : "clean";
  });
}

export function depthText({ won, depth }: DailyResult): string {
  return won ? "Made it out" : `Fell on level ${depth}`;
}

export function purseText({ won, lives, gold }: DailyResult): string {
  const purse = `${formatCount(gold)} gold`;
  return won ? `${countOf(lives, "life", "lives")}, ${purse}` : purse;
}

const SQUARES: Readonly<Record<TrailMark, string>> = { clean: "🟩", hurt: "🟨", fatal: "🟥", unseen: "⬛" };

/** A few lines to paste anywhere. They give away nothing about the boards. */
export function shareText(
  run: { day: string; result: DailyResult; place: Place | null },
  link: string,
): string {
  const { day, result, place } = run;
  return [
    `Underfoot Daily ${day}`,
    stepsOf(result)
      .map((step) => SQUARES[step])
      .join(""),
    `${depthText(result)} with ${purseText(result)}`,
    ...(place ? [formatPlace(place)] : []),
    link,
  ].join("\n");
}
