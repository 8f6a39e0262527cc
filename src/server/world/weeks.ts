import { eq } from "drizzle-orm";
import { LruMap } from "toad-cache";
import { LATE_SAVE_MS } from "../../games/world/rules/calendar.ts";
import type { Week } from "../../protocol/world.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { shareUntilCommit } from "../db/locks.ts";
import { onlyRow } from "../db/rows.ts";
import { weeks } from "../db/schema/world.ts";
import { ApiError } from "../http/errors.ts";
import { latestWeek, rotate, type WeekRow } from "./rotation.ts";

/** The running week. If the latest has ended, the next is started first. */
export async function currentWeek(context: Context): Promise<Week> {
  const latest = await latestWeek(context.db);
  if (latest && context.now() < latest.endsAt) return toWeek(latest);
  return toWeek((await rotate(context)).week);
}

/** Call it before a transaction that may change ranks, so that a week whose time is up keeps its own. */
export async function closeOverdueWeek(context: Pick<Context, "db" | "now">): Promise<void> {
  const latest = await latestWeek(context.db);
  if (latest && context.now() >= latest.endsAt) await rotate(context);
}

/** Any week. One whose time is up is closed first, so that nothing more can count towards its ranks. */
export async function weekById(context: Context, id: string): Promise<Week> {
  return toWeek(await weekRow(context, id));
}

/**
 * Nothing that decides a week's boards ever changes. An admin may end it early, but it then takes boards for seven
 * more days, which outlasts the end that is remembered here.
 */
const begunWeeks = new LruMap<Week>(4);

/** A week that this instance knows to be taking boards, without asking the database. */
export function knownOpenWeek(id: string, now: Date): Week | undefined {
  const known = begunWeeks.get(id);
  return known && now.getTime() < Date.parse(known.endsAt) ? known : undefined;
}

/** The late days count from when the week was really closed, so downtime uses none of them. */
export async function weekTakingBoards(context: Context, id: string): Promise<Week> {
  const now = context.now();
  const known = knownOpenWeek(id, now);
  if (known) return known;

  const row = await weekRow(context, id);
  if (row.closedAt && now.getTime() > row.closedAt.getTime() + LATE_SAVE_MS) {
    throw new ApiError("week_closed", "That week ended more than seven days ago.");
  }
  const week = toWeek(row);
  if (!row.closedAt) begunWeeks.set(id, week);
  return week;
}

/** The row as it was found, before any rotation that this sets off. */
async function weekRow(context: Context, id: string): Promise<WeekRow> {
  const [row] = await context.db.select().from(weeks).where(eq(weeks.id, id));
  if (!row) throw new ApiError("unknown_week", `This server has no week ${id}.`);
  if (row.closedAt === null && context.now() >= row.endsAt) await rotate(context);
  return row;
}

/**
 * Keeps rotation out until `tx` ends, and answers whether the week is still running. So a reward is either in
 * the week's snapshot, or late. Call it after `lockPlayer` and before changing anything.
 */
export async function holdWeek(tx: Db, id: string): Promise<{ running: boolean }> {
  await shareUntilCommit(tx, "rotation");
  const { closedAt } = onlyRow(
    await tx.select({ closedAt: weeks.closedAt }).from(weeks).where(eq(weeks.id, id)),
  );
  return { running: closedAt === null };
}

export function toWeek({ mapId: _mapId, closedAt: _closedAt, startsAt, endsAt, ...week }: WeekRow): Week {
  return { ...week, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
}
