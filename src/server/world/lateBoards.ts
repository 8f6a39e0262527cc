import { and, desc, gte, ne } from "drizzle-orm";
import { LATE_SAVE_MS } from "../../games/world/rules/calendar.ts";
import type { LateBoards } from "../../protocol/world.ts";
import type { Context } from "../context.ts";
import { boards, weeks } from "../db/schema/world.ts";
import { inWeek } from "./keys.ts";
import { STORED_BOARD } from "./progress.ts";
import { closeOverdueWeek, toWeek } from "./weeks.ts";

/** What a player left unwon in the weeks that have ended and still take boards. Early rotations can make several. */
export async function lateBoards(context: Context, playerId: string): Promise<LateBoards> {
  const { db } = context;
  await closeOverdueWeek(context);
  const ended = await db
    .select()
    .from(weeks)
    .where(gte(weeks.closedAt, new Date(context.now().getTime() - LATE_SAVE_MS)))
    .orderBy(desc(weeks.number));

  const late: LateBoards = { weeks: [] };
  for (const week of ended) {
    const unwon = await db
      .select(STORED_BOARD)
      .from(boards)
      .where(and(inWeek(boards, { playerId, weekId: week.id }), ne(boards.status, "won")))
      .orderBy(desc(boards.updatedAt));
    if (unwon.length > 0) late.weeks.push({ week: toWeek(week), boards: unwon });
  }
  return late;
}
