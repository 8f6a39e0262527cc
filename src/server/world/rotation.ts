import { randomBytes } from "node:crypto";
import { desc, eq, gt } from "drizzle-orm";
import { STANDARD_TIERS } from "../../games/world/content/tiers.ts";
import { weekAround } from "../../games/world/rules/calendar.ts";
import { MOST_CREDITS_CARRIED } from "../../games/world/rules/credits.ts";
import { LATEST_GENERATOR } from "../../minefield/generator/versions.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { lockUntilCommit } from "../db/locks.ts";
import { onlyRow } from "../db/rows.ts";
import { credits, presence, weeks } from "../db/schema/world.ts";
import { takeNextMap } from "./library.ts";
import { snapshotStandings } from "./standings.ts";

export type WeekRow = typeof weeks.$inferSelect;

/** An admin's wish to end a week now. It names the week, so that asking twice cannot end two. */
interface EarlyEnd {
  weekId: string;
  mapId?: string;
}

export async function latestWeek(db: Db): Promise<WeekRow | undefined> {
  const [row] = await db.select().from(weeks).orderBy(desc(weeks.number)).limit(1);
  return row;
}

/**
 * Closes the latest week if its time is up, and starts the next, in one transaction. Of any number of callers on
 * any number of instances, one does the work, and the rest find it done. Weeks of downtime leave no empty weeks.
 */
export function rotate(
  context: Pick<Context, "db" | "now">,
  early?: EarlyEnd,
): Promise<{ week: WeekRow; rotated: boolean }> {
  return context.db.transaction(async (tx) => {
    await lockUntilCommit(tx, "rotation");
    const now = context.now();
    const last = await latestWeek(tx);
    const wish = early?.weekId === last?.id ? early : undefined;
    if (last && now < last.endsAt && !wish) return { week: last, rotated: false };

    // This instance's clock may be a little behind the one that started the last week.
    const at = new Date(Math.max(now.getTime(), last?.startsAt.getTime() ?? 0));
    if (last) await closeWeek(tx, last, at);
    return { week: await startWeek(tx, (last?.number ?? 0) + 1, at, wish), rotated: true };
  });
}

async function closeWeek(tx: Db, week: WeekRow, now: Date): Promise<void> {
  await snapshotStandings(tx, week);
  await tx
    .update(weeks)
    .set({ closedAt: now, endsAt: now < week.endsAt ? now : week.endsAt })
    .where(eq(weeks.id, week.id));
  await tx
    .update(credits)
    .set({ count: MOST_CREDITS_CARRIED })
    .where(gt(credits.count, MOST_CREDITS_CARRIED));
  await tx.delete(presence);
}

async function startWeek(tx: Db, number: number, now: Date, early: EarlyEnd | undefined): Promise<WeekRow> {
  const { start, end } = weekAround(now.getTime());
  const monday = new Date(start);
  const { id: mapId, map } = await takeNextMap(tx, { monday, now, mapId: early?.mapId });
  const week = {
    number,
    mapId,
    map,
    tiers: STANDARD_TIERS,
    seed: randomBytes(12).toString("base64url"),
    generatorVersion: LATEST_GENERATOR,
    startsAt: early ? now : monday,
    endsAt: new Date(end),
  };
  return onlyRow(await tx.insert(weeks).values(week).returning());
}
