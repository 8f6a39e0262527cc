import "fake-indexeddb/auto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { eraseSentSaves } from "../account/ownership.ts";
import { FIRST_VISIT, signedOut, withPlayer } from "../account/profiles.ts";
import { openBrowserDatabase } from "../storage/browserDatabase.ts";
import { FakeStorage } from "../storage/testing/FakeStorage.ts";
import { createStore } from "../store.ts";
import { MOST_OTHER_COPIES } from "./Copies.ts";
import { firstCopy } from "./copy.ts";
import { SyncedStore } from "./SyncedStore.ts";
import { CURRENT } from "./saveKind.ts";

const GAME = {
  name: "game",
  format: { name: "game", schema: z.string(), migrations: [] },
  isOver: (moves) => moves.endsWith("."),
  isNewer: (moves) => moves.startsWith("future"),
};
const ADA = { id: "ada", guest: false };
const textOf = (data) => JSON.stringify({ version: 1, data });
let [database, profiles] = [];

beforeEach(async () => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("localStorage", new FakeStorage());
  [database, profiles] = [await openBrowserDatabase(crypto.randomUUID()), createStore(FIRST_VISIT)];
});

async function openStore(kind) {
  const store = new SyncedStore(kind, Promise.resolve(database), profiles);
  await store.ready;
  return store;
}

function switchTabs(store) {
  store.catchUp();
  return store.caughtUp();
}

const othersIn = ({ copies }) =>
  copies.others().map(([, { data, isUndecided }]) => data + (isUndecided ? "?" : ""));

async function storedKeys() {
  const local = Object.keys(localStorage).map((key) => key.replace("underfoot/", ""));
  return [...local, ...(await database.use((connection) => connection.getAllKeys("saves")))];
}

const IN_LOCAL_STORAGE = { ...GAME, inLocalStorage: true, released: { localValue: "old/current" } };

describe.each([
  [
    "IndexedDB",
    { ...GAME, released: { store: "old" } },
    (text) => database.use((connection) => connection.put("saves", text, "old/current")),
  ],
  ["localStorage", IN_LOCAL_STORAGE, (text) => localStorage.setItem("underfoot/old/current", text)],
])("a save in %s", (_where, kind, storeAsReleased) => {
  test("goes to whoever is playing, and leaves its released key once it is played on", async () => {
    await storeAsReleased(textOf("abc"));
    profiles.set({ ...FIRST_VISIT, player: ADA });
    await openStore(kind);
    const store = await openStore(kind);
    expect(store.get()).toBe("abc");
    expect(await storedKeys()).toContain("old/current");

    store.set(CURRENT, "abcd");
    await switchTabs(store);
    expect([store.get(), othersIn(store)]).toEqual(["abcd", []]);
    expect(await storedKeys()).toEqual(["profile/ada/game/current"]);
  });

  test("follows a tab of the release that plays on, with no question here or on another device", async () => {
    await storeAsReleased(textOf("a"));
    const store = await openStore(kind);
    const elsewhere = await openStore({ ...GAME, name: "elsewhere" });
    elsewhere.copies.take(CURRENT, store.copies.stored.get(CURRENT));
    for (const moves of ["ab", "abc"]) {
      await storeAsReleased(textOf(moves));
      await switchTabs(store);
      expect([store.get(), othersIn(store)]).toEqual([moves, []]);
    }
    elsewhere.copies.take(CURRENT, store.copies.stored.get(CURRENT));
    expect([elsewhere.get(), othersIn(elsewhere)]).toEqual(["abc", []]);
  });

  test("is offered beside what a tab of the release has played, if both have played on", async () => {
    await storeAsReleased(textOf("a"));
    (await openStore(kind)).set(CURRENT, "a new");
    await storeAsReleased(textOf("a old"));
    const store = await openStore(kind);
    expect([store.get(), othersIn(store)]).toEqual(["a new", ["a old?"]]);
  });

  test("does not pass from its released key to the next player of a shared browser", async () => {
    await storeAsReleased(textOf("abc"));
    profiles.set({ ...FIRST_VISIT, player: ADA });
    const store = await openStore(kind);
    profiles.set(signedOut(profiles.get()));
    await Promise.all([store.caughtUp(), eraseSentSaves(database, "ada")]);
    expect([store.get(), await storedKeys()]).toEqual([undefined, []]);
  });

  test("stays where it is if it comes from newer rules", async () => {
    await storeAsReleased(textOf("abc"));
    (await openStore(kind)).set(CURRENT, "future");
    expect([(await openStore(kind)).get(), await storedKeys()]).toEqual([
      undefined,
      ["profile/guest-0/game/current"],
    ]);
  });

  test("passes from a guest to their account with no gap, and leaves with the account", async () => {
    const store = await openStore(kind);
    store.set(CURRENT, "a");
    profiles.set(withPlayer(profiles.get(), ADA, 0));
    store.set(CURRENT, "ab");
    await store.caughtUp();
    expect([store.get(), store.replacements.get(), profiles.get().bequests]).toEqual(["ab", 0, []]);
    expect(await storedKeys()).toEqual(["profile/ada/game/current"]);

    profiles.set(signedOut(profiles.get()));
    await Promise.all([store.caughtUp(), eraseSentSaves(database, "ada")]);
    expect([store.get(), await storedKeys()]).toEqual([undefined, []]);
  });
});

test("with localStorage full, a released save and a guest's stay under their old keys, and are played", async () => {
  localStorage.setItem("underfoot/old/current", textOf("abc"));
  localStorage.setFull(true);
  expect([(await openStore(IN_LOCAL_STORAGE)).get(), await storedKeys()]).toEqual(["abc", ["old/current"]]);

  localStorage.setFull(false);
  profiles = createStore(FIRST_VISIT);
  const store = await openStore(IN_LOCAL_STORAGE);
  localStorage.setFull(true);
  profiles.set(withPlayer(profiles.get(), ADA, 0));
  await store.caughtUp();
  expect([store.get(), await storedKeys()]).toEqual(["abc", ["profile/guest-0/game/current"]]);
});

test.each([
  ["over.", "live", "live", ["over."]],
  ["live", "over.", "live", ["over."]],
  ["same", "same", "same", []],
])("%s here and %s elsewhere need no question", async (own, incoming, stays, kept) => {
  const store = await openStore(GAME);
  store.set(CURRENT, own);
  store.copies.take(CURRENT, firstCopy(incoming));
  expect([store.get(), othersIn(store)]).toEqual([stays, kept]);
});

test("other copies are bounded: a finished game goes first, and then the oldest", async () => {
  const store = await openStore(GAME);
  store.set(CURRENT, "own");
  for (const [playedAt, moves] of ["1", "2", "3", "over.", "5", "6", "7"].entries()) {
    store.copies.take(CURRENT, { ...firstCopy(moves), playedAt });
    store.copies.decide();
  }
  expect(othersIn(store)).toEqual(["7", "6", "5", "3", "2"].slice(0, MOST_OTHER_COPIES));
});
