import { DEFAULT_SETTINGS } from "#games/world/content/settings.ts";
import { creditsFor } from "#games/world/rules/credits.ts";
import { isRecordable, judgeTime } from "#games/world/rules/rankedTime.ts";
import { startCellOf } from "#games/world/rules/tileBoard.ts";
import { ofTier } from "#mapmaking/worldMap.ts";
import { statisticsOf } from "#minefield/statistics.ts";
import type { WorldSettings } from "#protocol/world.ts";
import type { wins } from "../db/schema/boards.ts";
import type { TileCounts } from "../presence/sharedPicture.ts";
import type { Facts } from "../rankings/facts.ts";
import { ALL_TIME } from "../rankings/ladders.ts";
import { pointChanges } from "../rankings/points.ts";
import { recordChanges, tileChanges } from "../rankings/records.ts";
import type { HeldScore, LockedPlayer, Rescoring } from "../rankings/scores.ts";
import { lighting, percentLitOf, type Standing } from "../rankings/standings.ts";
import type { Credits } from "../supplies/supplies.ts";
import type { CheckedSave } from "./storedBoards.ts";

export type WinRow = Omit<typeof wins.$inferSelect, "firstClear">;

/** What is stored that decides what a win pays. */
export interface BeforeWin {
  /** Whether the week is still running. */
  running: boolean;
  /** The points that a credit has already earned on the tile. */
  paid: number | null;
  /** The player's lit tiles. Null until they have a standing. */
  lit: Uint8Array | null;
  scores: HeldScore[] | null;
  achievements: string[];
  /** Null while the setting is at its default. */
  creditsPerWin: WorldSettings["creditsPerWin"] | null;
}

/** All that a win changes. A part that does not change is null. */
interface Payout {
  entry: WinRow;
  rescoring: Rescoring;
  credits: Credits | null;
  standing: Standing | null;
  onTile: TileCounts | null;
  /** The facts that change, beside the tallies of wins. Null if any may, as at a week's first win or a late one. */
  facts: Partial<Facts> | null;
}

/** What a win pays, on a tile that its player had not won. */
export function payoutOf(player: LockedPlayer, save: CheckedSave, before: BeforeWin): Payout {
  const { key, week, write, checked, stored, beganAt, now } = save;
  const { playerId, tile } = key;
  // The week id as stored. A request's copy may be upper case, and leaderboard keys are built from it.
  const weekId = week.id;
  const { game, tier, elapsedMs } = checked;
  const { running, paid, lit, creditsPerWin } = before;
  const held = before.scores ?? [];
  const points = ofTier(week.tiers, tier).points - (paid ?? 0);
  const earned = creditsFor(tier, creditsPerWin ? { ...DEFAULT_SETTINGS, creditsPerWin } : DEFAULT_SETTINGS);
  const statistics = statisticsOf(game);
  const timeVerdict = judgeTime({
    board: write,
    statistics,
    fromStartCell: game.firstCell === startCellOf(week, tier),
    weekIsRunning: running,
    stored,
    watchedMs: beganAt && now.getTime() - beganAt.getTime(),
  });
  const lighted = lighting(lit ?? undefined, [tile]);

  const entry = {
    playerId,
    weekId,
    tile,
    tier,
    points,
    credits: earned?.count ?? 0,
    attempt: write.attempt,
    log: write.log,
    elapsedMs,
    threeBV: statistics.threeBV,
    livesSpent: game.moves.filter(({ kind }) => kind === "revive").length,
    recordable: isRecordable(timeVerdict),
    timeVerdict,
    beganAt,
    late: !running,
    wonAt: now,
  };
  const changes = {
    ...pointChanges({ weekId, points, counted: running }),
    ...recordChanges(entry),
    ...tileChanges(entry),
  };
  const facts = {
    points: (held.find(({ ladder }) => ladder === ALL_TIME)?.score ?? 0) + points,
    bestPercentLit: percentLitOf(week, lighted.tilesLit),
  };
  return {
    entry,
    rescoring: { player, held, changes },
    credits: earned && { playerId, ...earned },
    standing: running ? { playerId, weekId, points, ...lighted } : null,
    onTile: running ? { weekId, tile, litBy: paid === null ? 1 : 0, wonBy: 1, newcomers: lit ? 0 : 1 } : null,
    facts: running && lit ? facts : null,
  };
}
