import { and, eq, gte, ne, type SQL } from "drizzle-orm";
import { DAY_MS } from "../../kernel/days.ts";
import type { Player } from "../../protocol/auth.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { players, sessions } from "../db/schema/accounts.ts";
import { ApiError } from "../http/errors.ts";
import { addGuest, refuseBanned, toPlayer } from "./players.ts";
import { hashOf, keyedHash, newSecret } from "./secrets.ts";

/** For this long after a rotation, the token that it spent is answered with the same successor. */
const GRACE_MS = 60_000;
/** An account's session ends when it has not been used for this long. */
export const IDLE_SESSION_MS = 90 * DAY_MS;

export interface Session {
  id: string;
  player: Player;
  /** `FAMILY.SECRET`. The first half names the session, and the second rotates. */
  refreshToken: string;
}

export async function startSession(tx: Db, player: Player, now: Date): Promise<Session> {
  const [family, secret] = [newSecret(), newSecret()];
  const hashes = { familyHash: hashOf(family), secretHash: hashOf(secret) };
  const rows = await tx
    .insert(sessions)
    .values({ playerId: player.id, ...hashes, createdAt: now, lastUsedAt: now })
    .returning({ id: sessions.id });
  return { id: onlyRow(rows).id, player, refreshToken: `${family}.${secret}` };
}

export function startGuest({ db, now }: Context): Promise<Session> {
  return db.transaction(async (tx) => {
    const guest = await addGuest(tx, now());
    return startSession(tx, toPlayer(guest), now());
  });
}

function halvesOf(refreshToken: string): { family: string; secret: string } {
  const [family = "", secret = ""] = refreshToken.split(".");
  return { family, secret };
}

/** Spends a refresh token. Answers null if it names no live session. */
export async function resumeSession(context: Context, refreshToken = ""): Promise<Session | null> {
  if (!refreshToken) return null;
  const outcome = await context.db.transaction((tx) => rotate(tx, context, refreshToken));
  // Thrown only now, so that the end of the session has been committed.
  if (outcome === "reused") {
    throw new ApiError("session_reused", "This refresh token was already used, so its session has ended.");
  }
  return outcome;
}

async function rotate(tx: Db, context: Context, refreshToken: string): Promise<Session | "reused" | null> {
  const now = context.now();
  const { family, secret } = halvesOf(refreshToken);
  const isFamily = eq(sessions.familyHash, hashOf(family));
  const [session] = await tx.select().from(sessions).where(isFamily).for("update");
  if (!session) return null;
  const player = onlyRow(await tx.select().from(players).where(eq(players.id, session.playerId)));

  // Derived, not drawn, so that parallel tabs all end up with one token, though none is stored.
  const successor = keyedHash(context, "refresh", secret);
  const isCurrent = hashOf(secret).equals(session.secretHash);
  const inGrace = session.rotatedAt !== null && now.getTime() - session.rotatedAt.getTime() <= GRACE_MS;
  const isJustSpent = inGrace && hashOf(successor).equals(session.secretHash);
  const isIdle = now.getTime() - session.lastUsedAt.getTime() > IDLE_SESSION_MS;

  // A guest has no other way in, so nothing rotates or ends their session: a lost reply must not lock them out.
  if (player.guest && !isCurrent) return null;
  if (!player.guest && (isIdle || !(isCurrent || isJustSpent))) {
    await tx.delete(sessions).where(isFamily);
    return isIdle ? null : "reused";
  }
  refuseBanned(player);

  // At most one rotation in a grace, so that a slow tab is never two tokens behind.
  const rotates = !player.guest && !inGrace;
  const rotation = rotates && { secretHash: hashOf(successor), rotatedAt: now };
  await tx
    .update(sessions)
    .set({ lastUsedAt: now, ...rotation })
    .where(isFamily);
  const next = rotates || isJustSpent ? successor : secret;
  return { id: session.id, player: toPlayer(player), refreshToken: `${family}.${next}` };
}

/** The guest whom a refresh token names, if it names one. */
export async function guestIdOf(db: Db, refreshToken = ""): Promise<string | undefined> {
  const { family, secret } = halvesOf(refreshToken);
  const isToken = and(eq(sessions.familyHash, hashOf(family)), eq(sessions.secretHash, hashOf(secret)));
  const [guest] = await db
    .select({ id: players.id })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(and(isToken, eq(players.guest, true)));
  return guest?.id;
}

export function liveSessionsOf(playerId: string, now: Date): SQL | undefined {
  return and(
    eq(sessions.playerId, playerId),
    gte(sessions.lastUsedAt, new Date(now.getTime() - IDLE_SESSION_MS)),
  );
}

export async function endSession(db: Db, refreshToken = ""): Promise<void> {
  await db.delete(sessions).where(eq(sessions.familyHash, hashOf(halvesOf(refreshToken).family)));
}

export async function endSessionsOf(db: Db, playerId: string, exceptId?: string): Promise<void> {
  const isOther = exceptId === undefined ? undefined : ne(sessions.id, exceptId);
  await db.delete(sessions).where(and(eq(sessions.playerId, playerId), isOther));
}
