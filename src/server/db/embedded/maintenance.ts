import { sql } from "drizzle-orm";
import type { DatabaseOptions, Db } from "../types.ts";

const INTERVAL_MS = 10 * 60_000;

/**
 * PGlite has no background workers, so without this its dead rows and its log would only grow.
 * Returns a function that stops the schedule and waits for a round in progress.
 */
export function scheduleMaintenance(db: Db, { onBackgroundError }: DatabaseOptions): () => Promise<void> {
  const tidy = async (): Promise<void> => {
    try {
      await db.execute(sql`vacuum analyze`);
      await db.execute(sql`checkpoint`);
    } catch (error) {
      onBackgroundError?.(error);
    }
  };

  let round = Promise.resolve();
  const timer = setInterval(() => {
    round = round.then(tidy);
  }, INTERVAL_MS).unref();

  return () => {
    clearInterval(timer);
    return round;
  };
}
