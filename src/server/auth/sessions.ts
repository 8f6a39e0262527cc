import { createHash, randomBytes } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import type { Player } from "../../protocol/auth.ts";
import type { Context } from "../context.ts";
import { onlyRow } from "../db/rows.ts";
import { players, sessions } from "../db/schema/accounts.ts";
import { ApiError } from "../http/errors.ts";
import { sessionIdOf } from "./accessTokens.ts";

export interface Session {
  id: string;
  player: Player;
  credential: string;
}

const PLAYER = { id: players.id, guest: players.guest };

// A credential is 256 random bits, so a fast hash is enough to make a stolen database useless.
function hashOf(credential: string): Uint8Array {
  return createHash("sha256").update(credential).digest();
}

export function startGuest({ db, now }: Context): Promise<Session> {
  const credential = randomBytes(32).toString("base64url");
  const createdAt = now();
  return db.transaction(async (tx) => {
    const player = onlyRow(await tx.insert(players).values({ guest: true, createdAt }).returning(PLAYER));
    const session = {
      playerId: player.id,
      credentialHash: hashOf(credential),
      createdAt,
      lastUsedAt: createdAt,
    };
    const { id } = onlyRow(await tx.insert(sessions).values(session).returning({ id: sessions.id }));
    return { id, player, credential };
  });
}

/** A guest has no other way in, so their credential never rotates: a lost reply must not lock them out. */
export async function resumeSession(
  { db, now }: Context,
  credential: string | undefined,
): Promise<Session | null> {
  if (!credential) return null;
  const [row] = await db
    .update(sessions)
    .set({ lastUsedAt: now() })
    .from(players)
    .where(and(eq(sessions.credentialHash, hashOf(credential)), eq(players.id, sessions.playerId)))
    .returning({ id: sessions.id, playerId: players.id, guest: players.guest });
  return row ? { id: row.id, player: { id: row.playerId, guest: row.guest }, credential } : null;
}

/** Who sent a request. The database is asked every time, so a session that ends takes its tokens with it. */
export async function authenticate(context: Context, request: FastifyRequest): Promise<Player> {
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (!token) throw new ApiError("unauthorized", "Send an access token as `Authorization: Bearer TOKEN`.");
  const sessionId = await sessionIdOf(context, token);
  if (!sessionId) throw new ApiError("unauthorized", "The access token has expired or is not valid.");

  const [player] = await context.db
    .select(PLAYER)
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(eq(sessions.id, sessionId));
  if (!player) throw new ApiError("unauthorized", "The session of this access token has ended.");
  return player;
}
