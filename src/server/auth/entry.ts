import { eq } from "drizzle-orm";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { redactError } from "../db/errors.ts";
import { onlyRow } from "../db/rows.ts";
import { players } from "../db/schema/accounts.ts";
import { ApiError } from "../http/errors.ts";
import { mergeSocial } from "../social/merge.ts";
import { changeRanking } from "../social/points.ts";
import { mergeWorld } from "../world/merge.ts";
import { closeOverdueWeek } from "../world/weeks.ts";
import { addGuest, lockPlayer, lockPlayerIfAny, type PlayerRow, refuseBanned, toPlayer } from "./players.ts";
import { endSession, endSessionsOf, type Session, startSession } from "./sessions.ts";

/** What a browser was before it signed up or in. */
export interface Arrival {
  guestId: string | undefined;
  refreshToken: string | undefined;
}

/** Work that belongs in the same transaction as the entry, with the player locked. */
type Step = (tx: Db, player: PlayerRow) => Promise<void>;

/** A guest becomes the account, and keeps their id and all that hangs from it. */
export async function signUp(
  context: Context,
  arrival: Arrival,
  { username, addWayIn }: { username: string; addWayIn: Step },
): Promise<Session> {
  const { db, now } = context;
  await closeOverdueWeek(context);
  try {
    return await db.transaction(async (tx) => {
      const known = arrival.guestId ? await lockPlayerIfAny(tx, arrival.guestId) : undefined;
      const guest = known?.guest ? known : await addGuest(tx, now());
      refuseBanned(guest);

      const named = { guest: false, username, displayName: username };
      const player = await changeRanking(tx, guest.id, async () =>
        onlyRow(await tx.update(players).set(named).where(eq(players.id, guest.id)).returning()),
      );
      await addWayIn(tx, player);
      // A guest's credential never rotates, so it must not become an account's.
      await endSessionsOf(tx, player.id);
      await endSession(tx, arrival.refreshToken);
      return startSession(tx, toPlayer(player), now());
    });
  } catch (error) {
    if (redactError(error).cause?.constraint !== "players_username") throw error;
    throw new ApiError("username_taken", `The username ${username} is taken.`);
  }
}

/** Starts a session for an account. A guest who arrives is merged into it, and ceases to exist. */
export async function signIn(
  context: Context,
  { guestId, refreshToken }: Arrival,
  { playerId, confirm }: { playerId: string; confirm?: Step },
): Promise<Session> {
  const { db, now } = context;
  await closeOverdueWeek(context);
  return db.transaction(async (tx) => {
    // Two players are always locked in the order of their ids.
    if (guestId && guestId < playerId) await lockPlayerIfAny(tx, guestId);
    const player = await lockPlayer(tx, playerId);
    const guest = guestId ? await lockPlayerIfAny(tx, guestId) : undefined;
    refuseBanned(player);
    await confirm?.(tx, player);

    if (guest?.guest && !guest.banned) {
      const merge = { from: guest.id, into: player.id };
      await mergeWorld(tx, merge);
      await mergeSocial(tx, merge, now());
      await tx.delete(players).where(eq(players.id, guest.id));
    }
    await endSession(tx, refreshToken);
    return startSession(tx, toPlayer(player), now());
  });
}
