import { formatClock, formatDay, formatRecord } from "#client/format.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier } from "#mapmaking/worldMap.ts";
import type { Sign } from "#protocol/suspects.ts";
import { momentOf } from "../wording.ts";

interface Evidence {
  title: string;
  found: string;
  /** How an honest player might show the same sign. */
  excuse?: string;
}

function inLogs({ boards, examined, tier, week, elapsedMs }: Extract<Sign, { examined: number }>): string {
  const fastest = `${ofTier(STANDARD_TIERS, tier).name}, ${formatRecord(elapsedMs)}, week ${week}`;
  return `In ${boards} of ${countOf(examined, "log")} read. In the fastest (${fastest})`;
}

export function evidenceOf(sign: Sign): Evidence {
  switch (sign.kind) {
    case "more_play_than_time":
      return {
        title: "More play than time",
        found: `${formatClock(sign.claimedMs)} of play in ${countOf(sign.wins, "win")}, while ${formatClock(sign.passedMs)} passed, up to ${momentOf(sign.until)}.`,
        excuse: "Playing offline before a first visit, or two people on one account, can look like this.",
      };
    case "even_gaps":
      return {
        title: "Even gaps",
        found: `${inLogs(sign)} the moves came ${sign.firstGapsMs.join(", ")} ms apart, and so on.`,
      };
    case "index_order":
      return {
        title: "Cells in index order",
        found: `${inLogs(sign)} ${sign.inOrder} of ${sign.steps} clicks went row by row.`,
        excuse: "Flagging every mine first, and then sweeping the board, can look like this.",
      };
    case "machine_daily":
      return {
        title: "A Daily at machine speed",
        found: `${countOf(sign.commands, "move")} in ${formatRecord(sign.tookMs)} by the server's clock, on ${formatDay(sign.day)}.`,
      };
  }
}
