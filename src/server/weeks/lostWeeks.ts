import { eq } from "drizzle-orm";
import { WEEK_MS } from "#kernel/days.ts";
import { loadTokenKey } from "../auth/accessTokens.ts";
import type { Db } from "../db/database.ts";
import { weeks } from "../db/schema/weeks.ts";
import { openWeek, rotate } from "./rotation.ts";

/** Browsers keep a finished week's boards for 30 days, so an older backup has nothing to wait for. */
const LONGEST_GAP_MS = 5 * WEEK_MS;

/**
 * For after a restore. Rotation would take the weeks since the backup for downtime and skip them, but they were
 * played. This begins each again, up to the last that has ended, and gives browsers seven days to send their wins.
 */
export async function redoLostWeeks(db: Db, now: Date, secret?: string): Promise<void> {
  for (let open = await openWeek(db); open; ) {
    const { id, endsAt } = open;
    const overdueMs = now.getTime() - endsAt.getTime();
    if (overdueMs < WEEK_MS || overdueMs > LONGEST_GAP_MS) return;
    open = (await rotate({ db, now: () => endsAt, tokenKey: await loadTokenKey(db, secret) })).week;
    await db.update(weeks).set({ closedAt: now }).where(eq(weeks.id, id));
  }
}
