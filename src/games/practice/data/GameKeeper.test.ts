import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { HISTORY } from "#board/history/history.ts";
import { FIRST_VISIT } from "#client/account/profiles.ts";
import { SyncedStore } from "#client/saves/SyncedStore.ts";
import { openBrowserDatabase } from "#client/storage/browserDatabase.ts";
import { KeyedStore } from "#client/storage/KeyedStore.ts";
import { listSetAside } from "#client/storage/setAside.ts";
import { createStore } from "#client/store.ts";
import { totalOf } from "#kernel/tally.ts";
import { dealOf, openedGame, retriedGame, sharedGame } from "../rules/beginnings.ts";
import { FIRST_MODE } from "../rules/modes.ts";
import { GameKeeper } from "./GameKeeper.ts";
import { historyCsv } from "./historyCsv.ts";
import { CURRENT, eraseMode, gameOnBoard, openStores, pastGames, RECORDS, recordsOf } from "./stores.ts";

const CENTRE = 40;

/** One browser. Each `load` is a page of it, and each click there takes 100 ms. */
async function browser() {
  const database = await openBrowserDatabase(crypto.randomUUID());
  let [ms, seeds] = [0, 0];
  async function load(mayWrite = () => true) {
    const surroundings = { mayWrite, now: () => ms, date: () => ms, newSeed: () => `seed ${seeds++}` };
    const synced = (kind) => new SyncedStore(kind, Promise.resolve(database), createStore(FIRST_VISIT));
    const stores = await openStores(database, { records: synced(RECORDS), history: synced(HISTORY) });
    const keeper = new GameKeeper(stores, surroundings);
    const saved = () => keeper.active.get().saved;
    const view = () => keeper.active.get().session.view.get();
    function click(cell: number) {
      const { session } = keeper.active.get();
      session.resume();
      ms += 100;
      return session.act({ kind: "reveal", cell }, { questionMarks: false }).kind;
    }
    function win() {
      if (view().phase === "ready") click(saved().start ?? CENTRE);
      keeper.active.get().session.resume();
      for (const [cell, mine] of [...saved().mines].entries()) {
        if (mine === "0" && view().cells[cell] === "covered") click(cell);
      }
      expect(view().phase).toBe("won");
    }
    return {
      keeper,
      saved,
      view,
      click,
      win,
      records(mode = FIRST_MODE) {
        const records = recordsOf(keeper.stores, mode);
        return { ...records, begun: totalOf(records.begun), won: totalOf(records.won) };
      },
    };
  }
  return { database, load, ...(await load()) };
}

test("a game that is reloaded midway and after its win is counted once, at its whole time", async () => {
  const { load, click, saved } = await browser();
  click(CENTRE);
  const resumed = await load();
  expect([resumed.saved(), resumed.view().paused]).toEqual([saved(), true]);
  resumed.win();
  const { elapsedMs, clicks, threeBV } = resumed.view().statistics;
  expect(elapsedMs).toBe(100 * (clicks - 1));
  expect(resumed.keeper.active.get().rival).toBeNull();

  const after = await load();
  after.click(0);
  expect(after.records()).toMatchObject({ begun: 1, won: 1, history: [{ elapsedMs, clicks, threeBV }] });
  expect(after.records().bestGame).toEqual(after.saved());
});

test("a loss is final at once, and stays so after a reload", async () => {
  const { load, click, saved } = await browser();
  click(CENTRE);
  expect(click(saved().mines.indexOf("1"))).toBe("hit");
  const after = await load();
  expect([after.view().phase, after.records().begun, after.records().won]).toEqual(["lost", 1, 0]);
});

test("help voids a game through a reload, and only that game", async () => {
  const { load, click, keeper } = await browser();
  expect(keeper.noteHelp()).toBe(false);
  click(CENTRE);
  expect([keeper.noteHelp(), keeper.noteHelp()]).toEqual([true, false]);
  const after = await load();
  after.win();
  expect(after.records()).toMatchObject({ begun: 1, won: 0, bests: null });
  after.keeper.beginFresh();
  after.win();
  expect(after.records()).toMatchObject({ begun: 2, won: 1 });
});

test.each([
  ["shared", (saved) => sharedGame(dealOf(saved))],
  ["retried", retriedGame],
])("a %s board has the same mines, begins only at its start, and is not counted", async (_, again) => {
  const { keeper, click, win, saved, records } = await browser();
  win();
  const [first, before] = [saved(), records()];
  keeper.begin(again(first));
  expect(click(0)).toBe("noBoard");
  win();
  expect([saved().mines, records()]).toEqual([first.mines, before]);
});

test("a layout from a file keeps its mines wherever it is begun, and suggests an opening", async () => {
  const { keeper, click, saved } = await browser();
  keeper.begin(
    openedGame({ spec: { width: 4, height: 1, mineCount: 1 }, mines: Uint8Array.of(1, 0, 0, 0) }, true),
  );
  expect([saved().start, dealOf(saved()), click(0)]).toEqual([2, null, "hit"]);
  expect(keeper.stores.records.entries()).toEqual([]);
});

test("a board that the first click clears is not counted", async () => {
  const { keeper, click, saved } = await browser();
  keeper.beginFresh({ spec: { width: 3, height: 3, mineCount: 0 }, style: "no-guess" });
  expect([click(4), saved().unranked, keeper.stores.records.entries()]).toEqual(["won", "oneClick", []]);
});

test("where no board without guesses is found, no other is dealt", async () => {
  const { keeper, click, saved } = await browser();
  keeper.beginFresh({ spec: { width: 2, height: 2, mineCount: 1 }, style: "no-guess" });
  expect([click(0), saved().mines, keeper.stores.records.entries()]).toEqual(["noBoard", null, []]);
});

test("a game that was left can be gone back to and won, until the next one begins", async () => {
  const { keeper, load, click, saved } = await browser();
  click(CENTRE);
  const left = saved();
  keeper.beginFresh();
  keeper.beginFresh({ ...FIRST_MODE, style: "classic" });
  const after = await load();
  after.keeper.goBack();
  expect([after.saved(), after.keeper.left]).toEqual([left, undefined]);
  after.win();
  expect(after.records()).toMatchObject({ begun: 1, won: 1 });

  after.keeper.beginFresh();
  after.click(CENTRE);
  after.keeper.beginFresh();
  expect(after.keeper.left).toBeDefined();
  after.click(CENTRE);
  expect(after.keeper.left).toBeUndefined();
});

test("a tab that has lost the game writes nothing", async () => {
  const { load, database } = await browser();
  (await load(() => false)).win();
  expect(await database.use((connection) => connection.getAllKeys("saves"))).toEqual([]);
});

test.each([
  ["a log that cannot be played", { log: "1R14.0Rzz.1" }, "log"],
  ["too few mines", { mines: "0".repeat(81) }, "mines"],
  ["a start off the board", { start: 81 }, "mines"],
  ["a size past the limit", { spec: { width: 9999, height: 9999, mineCount: 10 } }, "spec"],
  [
    "a size past the limit, and no mines yet",
    { spec: { width: 0, height: 9, mineCount: 10 }, start: null, mines: null },
    "spec",
  ],
])("a save with %s is set aside, and the records stay", async (_, damage, field) => {
  const { keeper, database, load, win, saved, records } = await browser();
  win();
  keeper.stores.games.set(CURRENT, { ...saved(), ...damage });
  const after = await load();
  expect([after.view().phase, after.records()]).toEqual(["ready", records()]);
  expect(await listSetAside(database)).toMatchObject([
    { key: "practice-board/current", reason: expect.stringContaining(`"${field}"`) },
  ]);
});

/** Stores a game as a tab of version 0.1.0 does, and answers that tab's store. */
async function playInReleasedTab(database, { style, ...game }) {
  const store = await KeyedStore.open(database, "practice-game", { schema: z.any(), migrations: [] });
  store.set(CURRENT, { ...game, noGuess: style === "no-guess" });
  await store.isWritten();
  return store;
}

test("a tab of version 0.1.0 cannot write over the game here, and its own game comes through", async () => {
  const [here, there] = [await browser(), await browser()];
  here.click(CENTRE);
  there.click(0);
  const released = await playInReleasedTab(here.database, there.saved());

  const after = await here.load();
  expect([after.saved(), after.keeper.left]).toEqual([here.saved(), there.saved()]);
  after.keeper.goBack();
  expect([after.saved(), after.keeper.left]).toEqual([there.saved(), here.saved()]);
  await expect.poll(() => released.entries()).toEqual([]);
  expect((await here.load()).saved()).toEqual(there.saved());
});

test("a game that a tab of version 0.1.0 has played on is not offered again as it was before", async () => {
  const [here, there] = [await browser(), await browser()];
  there.click(CENTRE);
  await playInReleasedTab(here.database, there.saved());
  await expect.poll(() => gameOnBoard(here.keeper.stores)).toEqual(there.saved());
  expect((await here.load()).saved()).toEqual(there.saved());
  await expect.poll(() => here.keeper.stores.releasedGames.entries()).toEqual([]);

  there.win();
  await playInReleasedTab(here.database, there.saved());
  const after = await here.load();
  expect([after.view().phase, after.keeper.left]).toEqual(["won", undefined]);
});

test("wins and losses go into the history once, with their clicks and replays, until they are erased", async () => {
  const { load, keeper, click, win, saved, records } = await browser();
  click(CENTRE);
  keeper.active
    .get()
    .session.act({ kind: "flag", cell: saved().mines.indexOf("1") }, { questionMarks: false });
  win();
  expect(records().noFlagBest).toBeNull();
  keeper.beginFresh();
  win();
  expect(records().noFlagBest).toEqual(records().history[1]);
  keeper.beginFresh();
  click(CENTRE);
  keeper.noteHelp();
  click(saved().mines.indexOf("1"));

  const { stores } = (await load()).keeper;
  const games = pastGames(stores);
  expect(games).toMatchObject([
    { won: true, split: { right: 1 } },
    { won: true, split: { right: 0 } },
    { won: false, unranked: "helped", split: { left: 2 } },
  ]);
  const { mines, log, dealtBy } = saved();
  expect(games[2].replay).toEqual({ mines, log, deal: { ...dealtBy, firstCell: CENTRE } });
  const [heading, , , loss, end] = historyCsv(games).split("\r\n");
  expect([heading.split(",").length, end]).toEqual([loss.split(",").length, ""]);
  expect(loss).toMatch(/^1970-01-01 00:00:\d\d,9x9x10,no-guess,lost,0,helped,100,\d+,\d+,2,2,0,0$/);

  eraseMode(stores, FIRST_MODE);
  expect(pastGames((await load()).keeper.stores)).toEqual([]);
});
