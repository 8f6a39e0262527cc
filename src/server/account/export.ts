import { eq } from "drizzle-orm";
import { exportAdminActions } from "../admin/log.ts";
import { playerById } from "../auth/players.ts";
import type { Db } from "../db/database.ts";
import { identities, passwordResets, passwords, sessions } from "../db/schema/accounts.ts";
import { exportSocial } from "../social/export.ts";
import { exportWorld } from "../world/export.ts";

/** Everything stored about a player, by table and as of one moment, less the hashes of their secrets. */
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
      ...(await exportWorld(tx, playerId)),
      ...(await exportSocial(tx, playerId)),
    }),
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}
