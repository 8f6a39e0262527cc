import { randomBytes } from "node:crypto";
import { desc, eq } from "drizzle-orm";
import { STANDARD_TIERS } from "../../games/world/content/tiers.ts";
import { weekAround } from "../../games/world/rules/calendar.ts";
import { LATEST_GENERATOR } from "../../minefield/generator/versions.ts";
import type { Week } from "../../protocol/world.ts";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { lockUntilCommit } from "../db/locks.ts";
import { onlyRow } from "../db/rows.ts";
import { weeks } from "../db/schema/world.ts";
import { ApiError } from "../http/errors.ts";
import { takeNextMap } from "./library.ts";

type WeekRow = typeof weeks.$inferSelect;

/** The running week. The first request after one ends starts the next, once, on any number of instances. */
export async function currentWeek(context: Context): Promise<Week> {
  const now = context.now();
  const latest = await latestWeek(context.db);
  if (latest && now < latest.endsAt) return toWeek(latest);

  return context.db.transaction(async (tx) => {
    await lockUntilCommit(tx, "rotation");
    const last = await latestWeek(tx);
    return toWeek(last && now < last.endsAt ? last : await startWeek(tx, (last?.number ?? 0) + 1, now));
  });
}

export async function weekById({ db }: Context, id: string): Promise<Week> {
  const [row] = await db.select().from(weeks).where(eq(weeks.id, id));
  if (!row) throw new ApiError("unknown_week", `This server has no week ${id}.`);
  return toWeek(row);
}

async function latestWeek(db: Db): Promise<WeekRow | undefined> {
  const [row] = await db.select().from(weeks).orderBy(desc(weeks.number)).limit(1);
  return row;
}

async function startWeek(tx: Db, number: number, now: Date): Promise<WeekRow> {
  const { id: mapId, map } = await takeNextMap(tx, now);
  const { start, end } = weekAround(now.getTime());
  const week = {
    number,
    mapId,
    map,
    tiers: STANDARD_TIERS,
    seed: randomBytes(12).toString("base64url"),
    generatorVersion: LATEST_GENERATOR,
    startsAt: new Date(start),
    endsAt: new Date(end),
  };
  return onlyRow(await tx.insert(weeks).values(week).returning());
}

function toWeek({ mapId: _, closedAt: _closedAt, startsAt, endsAt, ...week }: WeekRow): Week {
  return { ...week, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
}
