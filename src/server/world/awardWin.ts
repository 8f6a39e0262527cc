import { DEFAULT_SETTINGS } from "../../games/world/content/settings.ts";
import { type CheckedBoard, isPossibleTime } from "../../games/world/rules/checkBoard.ts";
import { creditsFor } from "../../games/world/rules/credits.ts";
import { hasUsedFirstTry } from "../../games/world/rules/precedence.ts";
import { ofTier } from "../../mapmaking/worldMap.ts";
import { statisticsOf } from "../../minefield/statistics.ts";
import type { Reward, StoredBoard, Week } from "../../protocol/world.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { type Step, together } from "../db/steps.ts";
import { awardAchievements, awardForFacts } from "../social/achievements.ts";
import { ALL_TIME } from "../social/ladders.ts";
import { pointChanges } from "../social/points.ts";
import { recordChanges } from "../social/records.ts";
import { changingScores } from "../social/scores.ts";
import type { Position } from "./position.ts";
import { countingOnTile } from "./sharedPicture.ts";
import { addingToStanding, addToHistory, lighting, percentOf } from "./standings.ts";
import { addingCredits } from "./supplies.ts";
import { type Entry, enteringWin, type Tallied, tallyingWins } from "./winLedger.ts";

interface Win {
  week: Week;
  position: Position;
  board: StoredBoard;
  /** Stores that board. */
  storing: Step;
  checked: CheckedBoard;
  now: Date;
}

function entryOf({ week, position, board, checked, now }: Win): Entry {
  const { player, stored } = position;
  const { tile, attempt, log, elapsedMs } = board;
  const { game, tier } = checked;
  const statistics = statisticsOf(game);
  const possible = isPossibleTime(statistics, now.getTime() - Date.parse(week.startsAt));
  const firstTry = !hasUsedFirstTry(board) && !(stored && hasUsedFirstTry(stored));
  return {
    ...{ playerId: player.id, weekId: week.id, tile, tier, attempt, log, elapsedMs },
    points: ofTier(week.tiers, tier).points - (position.paid ?? 0),
    credits: creditsOf(checked, position)?.count ?? 0,
    threeBV: statistics.threeBV,
    livesSpent: game.moves.filter(({ kind }) => kind === "revive").length,
    recordable: position.running && firstTry && possible,
    late: !position.running,
    wonAt: now,
  };
}

function creditsOf({ tier }: CheckedBoard, { creditsPerWin }: Position): ReturnType<typeof creditsFor> {
  return creditsFor(tier, creditsPerWin ? { ...DEFAULT_SETTINGS, creditsPerWin } : DEFAULT_SETTINGS);
}

/** Stores and pays for a checked win of a tile that the player had not won. */
export async function awardWin(tx: Db, win: Win): Promise<{ pointsAwarded: number; reward: Reward }> {
  const { week, position, now } = win;
  const { player, running } = position;
  const entry = entryOf(win);
  const { playerId, weekId, tile, points, credits, late } = entry;
  const key = { playerId, weekId };
  const gain = { week, running, tiles: [tile], points };
  const lit = position.lit ?? undefined;
  const held = position.scores ?? [];
  const earned = creditsOf(win.checked, position);
  const counts = { litBy: position.paid === null ? 1 : 0, wonBy: 1, newcomers: lit ? 0 : 1 };

  if (late) await addToHistory(tx, key, gain);
  const writes = [
    win.storing,
    ...(running ? [addingToStanding(key, lit, gain), countingOnTile({ weekId, tile, ...counts })] : []),
    ...changingScores(player, held, {
      ...pointChanges({ weekId, points, counted: running }),
      ...recordChanges(entry),
    }),
    earned && addingCredits({ playerId, ...earned }),
    enteringWin(entry),
  ];
  const { firstClear, tallies } = onlyRow(await together<Tallied>(tx, writes, tallyingWins({ playerId })));

  // Only a week's first tile, or a late one, can change the facts about a player's other weeks.
  const facts = running &&
    lit && {
      ...tallies,
      points: (held.find(({ ladder }) => ladder === ALL_TIME)?.score ?? 0) + points,
      bestPercentLit: percentOf(week, lighting(lit, [tile]).tilesLit),
    };
  const achievements = await (facts
    ? awardForFacts(tx, playerId, now, facts, position.achievements)
    : awardAchievements(tx, playerId, now));
  return { pointsAwarded: points, reward: { credits, firstClear, late, achievements } };
}
