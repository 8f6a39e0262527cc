import { eq } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { players } from "../db/schema/accounts.ts";
import { ApiError } from "../http/errors.ts";

export type PlayerRow = typeof players.$inferSelect;

/** Makes all that changes one player take turns, until `tx` ends. Rows that only refer to them do not wait. */
export async function lockPlayer(tx: Db, id: string): Promise<PlayerRow> {
  const [player] = await tx.select().from(players).where(eq(players.id, id)).for("no key update");
  if (!player) throw new ApiError("unauthorized", "This player no longer exists.");
  return player;
}
