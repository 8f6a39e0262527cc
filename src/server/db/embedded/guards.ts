// Each guard wraps one of the two queues that every PGlite query passes through.
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { ConnectionError, isFatal } from "../errors.ts";

/** There is one connection, so such a query would wait for the very transaction that is waiting for it. */
export function refuseOuterQueriesInTransactions(client: PGlite): void {
  const holder = new AsyncLocalStorage<{ finished: boolean }>();
  const takeConnection = client._runExclusiveTransaction.bind(client);
  client._runExclusiveTransaction = async (work) => {
    if (holder.getStore()?.finished === false) {
      throw new Error("The database was queried from inside a transaction. Query the transaction instead.");
    }
    const hold = { finished: false };
    try {
      return await takeConnection(() => holder.run(hold, work));
    } finally {
      hold.finished = true;
    }
  };
}

/** Queries never leave the microtask queue, so a run of them would keep timers and sockets waiting. */
export function yieldBeforeEachQuery(client: PGlite): void {
  const runQuery = client._runExclusiveQuery.bind(client);
  client._runExclusiveQuery = (query) =>
    runQuery(async () => {
      await nextTurn();
      return query();
    });
}

/**
 * PostgreSQL gives up when it cannot write its log, as on a full disk, and PGlite would then
 * spin for ever on the next query. Returns a function that says whether this has happened.
 */
export function refuseQueriesAfterCrash(client: PGlite): () => boolean {
  let crash: ConnectionError | undefined;
  const runQuery = client._runExclusiveQuery.bind(client);
  client._runExclusiveQuery = (query) =>
    runQuery(async () => {
      if (crash) throw crash;
      try {
        return await query();
      } catch (cause) {
        if (!isFatal(cause)) throw cause;
        crash = new ConnectionError("The embedded database has stopped. Restart Underfoot.", { cause });
        throw crash;
      }
    });
  return () => crash !== undefined;
}
