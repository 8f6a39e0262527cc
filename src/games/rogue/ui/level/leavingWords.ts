import { sum } from "#kernel/numbers.ts";
import { signed } from "#kernel/words.ts";
import type { Expedition } from "../../rules/content.ts";
import { TOLL } from "../../rules/events.ts";
import type { Leaving } from "../../rules/leaving.ts";

const livesText = (change: number): string =>
  `${signed(change)} ${Math.abs(change) === 1 ? "life" : "lives"}`;

export function tollTerms({ loan, goldPerLife }: Expedition, doubles = true): string {
  return `The exit lends up to ${loan} gold${doubles ? ", which doubles as debt" : ""}. Each further ${goldPerLife} that you lack takes a life.`;
}

export function isCostly({ short, losses }: Leaving): boolean {
  return short > 0 || losses.some(({ lives }) => lives > 0);
}

/** All that leaving would do, in a few words. `gold` is what the player holds, and `credit` what the shop lends them. */
export function outcomeOf(
  { fatal, short, debt, toll, gains, losses }: Leaving,
  gold: number,
  credit = 0,
): string {
  if (fatal) return "the run ends";
  const lost = sum(losses.map(({ lives }) => lives));
  const kept = gold + sum(gains.map((gain) => gain.gold)) - toll;
  const worst = lost > 0 ? livesText(-lost) : short > 0 && debt >= credit && "no shop";
  return [short > 0 ? `${debt} debt` : `${kept} gold left`, worst].filter(Boolean).join(", ");
}

/** The same, cause by cause. */
export function billOf(
  leaving: Leaving,
  { loan, goldPerLife }: Pick<Expedition, "loan" | "goldPerLife">,
  nameOf: (source: string) => string,
): [cause: string, cost: string][] {
  const { gains, losses, short, debt, inFull, fatal } = leaving;
  const lent = Math.min(short, loan);
  const lines: [string, string][] = [];
  const [gain, ...moreGains] = gains;
  if (gain)
    lines.push([
      moreGains.length > 0 ? "Your relics" : nameOf(gain.source),
      `${signed(sum(gains.map(({ gold }) => gold)))} gold`,
    ]);
  if (short > 0 && inFull) lines.push(["The last toll is due in full", `${short} short`]);
  else if (short > 0) lines.push([`${lent} short${debt > lent ? ", doubled" : ""}`, `${debt} debt`]);
  for (const { source, lives } of losses) {
    if (lives === 0 || (source === TOLL && inFull)) continue;
    lines.push([
      source === TOLL ? `${short - lent} more, ${goldPerLife} a life` : nameOf(source),
      livesText(-lives),
    ]);
  }
  // The toll takes no more lives than there are, so this counts from those that it does take.
  const taken = losses.find(({ source }) => source === TOLL)?.lives ?? 0;
  if (taken > 0 && !inFull)
    lines.push([
      fatal ? "To survive, find" : "To save a life, find",
      `${short - loan - (taken - 1) * goldPerLife} gold`,
    ]);
  return lines;
}
