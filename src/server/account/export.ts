import { eq, getTableColumns } from "drizzle-orm";
import { getTableConfig } from "drizzle-orm/pg-core";
import { exportAdminActions } from "../admin/log.ts";
import { playerById } from "../auth/players.ts";
import { type BoardRow, withoutSecrets } from "../boards/storedBoards.ts";
import type { Db } from "../db/database.ts";
import { toBase64 } from "../db/rows.ts";
import { identities, passwordResets, passwords, sessions } from "../db/schema/accounts.ts";
import { boards, wins } from "../db/schema/boards.ts";
import { dailyRuns, dailySeeds } from "../db/schema/daily.ts";
import { presence } from "../db/schema/presence.ts";
import { raceRuns, racers } from "../db/schema/races.ts";
import { achievements, scores } from "../db/schema/rankings.ts";
import { saves } from "../db/schema/saves.ts";
import { credits, illuminations, lives, revivals } from "../db/schema/supplies.ts";
import { history, standings } from "../db/schema/weeks.ts";

/** Everything stored about a player, by table and as of one moment, less secrets: hashes, and mines still in play. */
export function exportPlayer(db: Db, playerId: string): Promise<Record<string, unknown>> {
  const { createdAt, lastUsedAt, rotatedAt } = sessions;
  const { issuer, subject, linkedAt } = identities;
  return db.transaction(
    async (tx) => ({
      player: await playerById(tx, playerId),
      sessions: await tx
        .select({ createdAt, lastUsedAt, rotatedAt })
        .from(sessions)
        .where(eq(sessions.playerId, playerId))
        .orderBy(createdAt, sessions.id),
      passwords: await tx
        .select({ changedAt: passwords.changedAt })
        .from(passwords)
        .where(eq(passwords.playerId, playerId)),
      passwordResets: await tx
        .select({ expiresAt: passwordResets.expiresAt })
        .from(passwordResets)
        .where(eq(passwordResets.playerId, playerId)),
      identities: await tx
        .select({ issuer, subject, linkedAt })
        .from(identities)
        .where(eq(identities.playerId, playerId))
        .orderBy(issuer, subject),
      adminActions: await exportAdminActions(tx, playerId),
      ...(await exportPlay(tx, playerId)),
      ...(await exportRankings(tx, playerId)),
    }),
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

const OWNED = {
  boards,
  wins,
  illuminations,
  revivals,
  lives,
  credits,
  standings,
  history,
  presence,
  saves,
  racers,
  raceRuns,
};

/** Every row of play that names a player, by table and in the order of its key, ready to be JSON. Bits are in base 64. */
async function exportPlay(db: Db, playerId: string): Promise<Record<string, object[]>> {
  const exported: Record<string, object[]> = {};
  for (const [name, table] of Object.entries(OWNED)) {
    const key = getTableConfig(table).primaryKeys.flatMap(({ columns }) => columns);
    const rows = await db
      .select()
      .from(table)
      .where(eq(table.playerId, playerId))
      .orderBy(...key);
    const shown = table === boards ? (rows as BoardRow[]).map(withoutSecrets) : rows;
    exported[name] = shown.map(({ playerId: _, ...row }) =>
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, plain(value)])),
    );
  }
  return exported;
}

function plain(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  return value instanceof Uint8Array ? toBase64(value) : value;
}

/** All that the rankings hold about a player. */
async function exportRankings(
  db: Db,
  playerId: string,
): Promise<Record<"scores" | "achievements" | "dailyRuns", object[]>> {
  return {
    scores: await db.select().from(scores).where(eq(scores.playerId, playerId)).orderBy(scores.ladder),
    achievements: await db
      .select()
      .from(achievements)
      .where(eq(achievements.playerId, playerId))
      .orderBy(achievements.earnedAt, achievements.achievement),
    dailyRuns: await db
      .select({ ...getTableColumns(dailyRuns), seed: dailySeeds.seed })
      .from(dailyRuns)
      .innerJoin(dailySeeds, eq(dailySeeds.day, dailyRuns.day))
      .where(eq(dailyRuns.playerId, playerId))
      .orderBy(dailyRuns.day),
  };
}
