import { formatRecord } from "#client/format.ts";
import { countOf } from "#kernel/words.ts";
import type { Moment, Recap } from "#protocol/recap.ts";

export function describeMoment({ kind, elapsedMs, racers }: Moment, tierName: string): string {
  const time = formatRecord(elapsedMs).replace(" ", "\u00a0");
  const sentences: Record<Moment["kind"], string> = {
    lastTile: `You lit the last tile of the club's picture: ${tierName}, in ${time}.`,
    serverRecord: `You set the server's ${tierName} record: ${time}.`,
    fastest: `You were the fastest of ${racers} on one ${tierName} tile, in ${time}.`,
    personalBest: `You set your best ${tierName} time: ${time}.`,
    comeback: `You hit a mine on one ${tierName} tile, and came back to win it.`,
    hardest: `Your hardest tile was ${tierName}, and you cleared it in ${time}.`,
  };
  return sentences[kind];
}

export function describeClubWeek({ stage, litTogether, players }: Recap["club"], tiles: number): string {
  const lit = [
    `${litTogether} of ${countOf(tiles, "tile")}`,
    "the whole picture",
    "every tile three times over",
  ];
  return `${countOf(players, "player")} lit ${lit[stage]}.`;
}
