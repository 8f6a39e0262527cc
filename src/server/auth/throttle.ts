import { normalizeIP } from "@fastify/rate-limit";
import { eq, inArray, lte, sql } from "drizzle-orm";
import type { Context } from "../context.ts";
import type { Db } from "../db/database.ts";
import { onlyRow } from "../db/rows.ts";
import { signInFailures } from "../db/schema/accounts.ts";
import { ApiError } from "../http/errors.ts";
import { WRONG_PASSWORDS } from "../http/limits.ts";
import { keyedHash } from "./secrets.ts";

interface Attempt {
  username: string;
  address: string;
}

/** Narrowest first, so that one address which is already refused cannot use up a name's allowance. */
function allowancesOf(context: Context, attempt: Attempt): { key: string; most: number }[] {
  const [name, address] = [attempt.username.toLowerCase(), normalizeIP(attempt.address)];
  const keyOf = (...parts: unknown[]): string => keyedHash(context, "throttle", JSON.stringify(parts));
  return [
    { key: keyOf(name, address), most: WRONG_PASSWORDS.perNameAndAddress },
    { key: keyOf(null, address), most: WRONG_PASSWORDS.perAddress },
    { key: keyOf(name, null), most: WRONG_PASSWORDS.perName },
  ];
}

/**
 * Runs a check of a password, unless too many have failed. The attempt is counted first and forgiven
 * afterwards, so that a burst of guesses cannot all slip in before the first is known to be wrong.
 */
export async function throttled(
  context: Context,
  attempt: Attempt,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const { db } = context;
  const now = context.now();
  const allowances = allowancesOf(context, attempt);
  await forgetExpired(db, now);
  await db.transaction(async (tx) => {
    for (const { key, most } of allowances) {
      const rows = await tx
        .insert(signInFailures)
        .values({ key, count: 1, expiresAt: new Date(now.getTime() + WRONG_PASSWORDS.minutes * 60_000) })
        .onConflictDoUpdate({ target: signInFailures.key, set: { count: sql`${signInFailures.count} + 1` } })
        .returning();
      const { count, expiresAt } = onlyRow(rows);
      if (count > most) throw tooMany(expiresAt.getTime() - now.getTime());
    }
  });
  if (!(await isRight())) return false;

  for (const { key } of allowances) {
    await db
      .update(signInFailures)
      .set({ count: sql`greatest(${signInFailures.count} - 1, 0)` })
      .where(eq(signInFailures.key, key));
  }
  return true;
}

/** It waits for no row, so it cannot deadlock with an attempt that holds one. */
async function forgetExpired(db: Db, now: Date): Promise<void> {
  const { key, expiresAt } = signInFailures;
  const expired = db
    .select({ key })
    .from(signInFailures)
    .where(lte(expiresAt, now))
    .for("update", { skipLocked: true });
  await db.delete(signInFailures).where(inArray(key, expired));
}

function tooMany(waitMs: number): ApiError {
  const minutes = Math.ceil(waitMs / 60_000);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new ApiError("rate_limited", `Too many wrong passwords. Try again in ${wait}.`);
}
