import { use, useEffect } from "react";
import { usePlayer } from "../../../../client/account/player.ts";
import { api } from "../../../../client/api/api.ts";
import { browserDatabase } from "../../../../client/saving/browserDatabase.ts";
import { useStore } from "../../../../client/store.ts";
import { rogue } from "../game.ts";
import { DailySync } from "./DailySync.ts";
import { LocalDailies } from "./LocalDailies.ts";
import type { Ticket } from "./tickets.ts";

export const dailySync = browserDatabase().then(async (database) => {
  const sync = new DailySync(await LocalDailies.open(rogue, database), api);
  addEventListener("online", () => sync.refresh());
  // Going away is when another device may take the run over, and coming back is when one may have.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void sync.send();
    else if (screensOpen > 0) void sync.refresh();
  });
  return sync;
});

let screensOpen = 0;

/** The current player's Daily runs, brought up to date as a screen opens. */
export function useDailies(): { sync: DailySync; tickets: Ticket[] } {
  const sync = use(dailySync);
  const playerId = usePlayer()?.id;
  useStore(sync.contact);
  useStore(sync.local.tickets.changes);
  useStore(sync.local.runs.changes);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another player has other runs
  useEffect(() => {
    screensOpen++;
    void sync.refresh();
    return () => {
      screensOpen--;
      void sync.send();
    };
  }, [sync, playerId]);
  return { sync, tickets: sync.local.ticketsOf(playerId) };
}
