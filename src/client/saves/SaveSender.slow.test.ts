import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import * as z from "zod/mini";
import { connectTab } from "#games/world/testing/browser.ts";
import { addToTally, mergeTallies, tallySchema, totalOf } from "#kernel/tally.ts";
import { grantSchema } from "#protocol/auth.ts";
import { saves } from "#server/db/schema/saves.ts";
import { describeOnOneDatabase } from "#server/testing/databases.ts";
import { PASSWORD, startTestServer } from "#server/testing/testServer.ts";
import { FIRST_VISIT } from "../account/profiles.ts";
import { clearToasts, toasts } from "../design/toasts.ts";
import { openBrowserDatabase } from "../storage/browserDatabase.ts";
import { listSetAside } from "../storage/setAside.ts";
import { createStore } from "../store.ts";
import { ProfileSaves } from "../sync/ProfileSaves.ts";
import { syncedSaves } from "./SaveSender.ts";
import { SyncedStore } from "./SyncedStore.ts";
import { CURRENT } from "./saveKind.ts";

/** A game is its moves, and ends with a full stop. */
const GAME = {
  name: "game",
  format: { name: "game", schema: z.string(), migrations: [] },
  isOver: (moves) => moves.endsWith("."),
};
const NEWER_GAME = { ...GAME, format: { ...GAME.format, migrations: [(moves) => moves] } };
const WINS = {
  name: "wins",
  format: { name: "count", schema: tallySchema, migrations: [] },
  merge: mergeTallies,
};

beforeEach(clearToasts);

describeOnOneDatabase("synced saves", (open) => {
  async function setUp() {
    const serverDatabase = await open();
    const server = await startTestServer(serverDatabase);

    async function device({ cookies = {}, gameKind = GAME } = {}) {
      const profiles = createStore(FIRST_VISIT);
      const { api, network } = connectTab(server.app, { cookies, profiles });
      const database = await openBrowserDatabase(crypto.randomUUID());
      const [game, wins] = [gameKind, WINS].map(
        (kind) => new SyncedStore(kind, Promise.resolve(database), profiles),
      );
      const byProfile = new ProfileSaves(api, database, syncedSaves([game, wins]));
      await Promise.all([game.ready, wins.ready]);
      const self = {
        ...{ cookies, profiles, network, database, game, wins },
        play: (moves) => game.update(CURRENT, (before = "") => before + moves),
        win: () => wins.update(CURRENT, (before = {}, writer) => addToTally(before, writer)),
        won: () => totalOf(wins.get() ?? {}),
        others: () =>
          game.copies.others().map(([, { data, isUndecided }]) => data + (isUndecided ? "?" : "")),
        /** Answers how many saves are still unsent. */
        async sync(how = "refresh") {
          await api.knownPlayer().catch(() => undefined);
          const sender = await byProfile.current();
          await sender.caughtUp();
          await sender.outbox[how]();
          return sender.outbox.unsent;
        },
        async enter(route) {
          const body = { username: "ada", password: PASSWORD };
          await api.enter(
            { method: "POST", path: `/auth/${route}`, body, answer: grantSchema },
            (grant) => grant,
          );
          await self.sync();
          return self;
        },
      };
      return self;
    }

    /** Two devices of one account, which both hold the game "a" and one win. */
    async function twoDevices() {
      const desk = await device();
      desk.play("a");
      desk.win();
      await desk.enter("register");
      return [desk, await (await device()).enter("login")];
    }
    return { db: serverDatabase.db, server, device, twoDevices };
  }

  test("play goes back and forth between two devices with no question, and what is unchanged is not fetched", async () => {
    const [desk, phone] = await (await setUp()).twoDevices();
    for (const [player, watcher, move] of [
      [phone, desk, "b"],
      [desk, phone, "c"],
    ]) {
      player.play(move);
      await player.sync("now");
      await watcher.sync();
    }
    expect([desk.game.get(), phone.game.get(), desk.others(), phone.others()]).toEqual([
      "abc",
      "abc",
      [],
      [],
    ]);
    expect(desk.game.replacements.get()).toBe(1);
    Object.assign(desk.network, { received: "", writes: 0 });
    await desk.sync();
    expect([desk.network.received.includes("text"), desk.network.writes]).toEqual([false, 0]);
  });

  test("a guest whose browser has only its cookie left gets everything back, and looking makes no guest", async () => {
    const { device } = await setUp();
    const before = await device();
    await before.sync();
    expect(before.cookies).toEqual({});
    before.play("abc");
    before.win();
    expect(await before.sync()).toBe(0);
    const wiped = await device({ cookies: before.cookies });
    wiped.win();
    await wiped.sync();
    expect([wiped.game.get(), wiped.won()]).toEqual(["abc", 2]);
  });

  test("games that have parted ways are both kept, and one answer settles it for every device", async () => {
    const [desk, phone] = await (await setUp()).twoDevices();
    desk.play("desk");
    phone.play("phone");
    await desk.sync("now");
    expect(await phone.sync("now")).toBe(0);
    expect([phone.game.get(), phone.others()]).toEqual(["aphone", ["adesk?"]]);

    phone.game.copies.bringBack(phone.game.copies.undecided()[0][0]);
    await phone.sync();
    await desk.sync();
    for (const each of [desk, phone]) expect([each.game.get(), each.others()]).toEqual(["adesk", ["aphone"]]);

    desk.game.delete(desk.game.copies.others()[0][0]);
    await desk.sync();
    await phone.sync();
    expect(phone.others()).toEqual([]);
  });

  test("records add up once, however many replies are lost", async () => {
    const [desk, phone] = await (await setUp()).twoDevices();
    for (let round = 0; round < 3; round++) {
      for (const each of [desk, phone]) each.win();
      desk.network.losesReplies = true;
      await desk.sync();
      await phone.sync();
    }
    desk.network.losesReplies = false;
    expect([await desk.sync(), await phone.sync(), desk.won(), phone.won()]).toEqual([0, 0, 7, 7]);
  });

  test("a lost reply is not taken for another device's play", async () => {
    const [desk, phone] = await (await setUp()).twoDevices();
    desk.play("b");
    desk.network.repliesToLose = 1;
    await desk.sync("now");
    desk.play("c");
    expect(await desk.sync("now")).toBe(0);
    await phone.sync();
    expect([phone.game.get(), desk.others(), phone.others()]).toEqual(["abc", [], []]);
  });

  test.each([
    ["has sent it all", ""],
    ["has played on since", "h"],
  ])("a guest who signs in and %s keeps both games and adds up the records", async (_what, unsent) => {
    const { device, twoDevices } = await setUp();
    const [desk] = await twoDevices();
    const guest = await device();
    guest.play("g");
    guest.win();
    await guest.sync();
    guest.play(unsent);
    await guest.enter("login");
    await desk.sync();
    for (const each of [guest, desk])
      expect([each.game.get(), each.others(), each.won()]).toEqual([`g${unsent}`, ["a?"], 2]);
    await guest.sync();
    await expect.poll(() => guest.profiles.get().bequests).toEqual([]);
    const keys = await guest.database.use((connection) => connection.getAllKeys("saves"));
    expect(keys.filter((key) => key.includes("guest"))).toEqual([]);
    expect([guest.game.get(), guest.others()]).toEqual([`g${unsent}`, ["a?"]]);
  });

  test("so does a guest whose browser held none of it", async () => {
    const { device, twoDevices } = await setUp();
    await twoDevices();
    const guest = await device();
    guest.play("g");
    guest.win();
    await guest.sync();
    const wiped = await (await device({ cookies: guest.cookies })).enter("login");
    expect([wiped.game.get(), wiped.others(), wiped.won()]).toEqual(["a", ["g?"], 2]);
  });

  test("after a restore the newer copy goes back up, even to a device that held the restored one", async () => {
    const { db, twoDevices } = await setUp();
    const [desk, phone] = await twoDevices();
    const backup = await db.select().from(saves);
    desk.play("b");
    desk.win();
    await desk.sync();
    await db.delete(saves);
    await db.insert(saves).values(backup);
    phone.win();
    await phone.sync();
    expect([await desk.sync(), await phone.sync()]).toEqual([0, 0]);
    for (const each of [desk, phone])
      expect([each.game.get(), each.others(), each.won()]).toEqual(["ab", [], 3]);

    await db.delete(saves);
    await desk.sync();
    expect(await db.$count(saves)).toBe(2);
  });

  test("an older version leaves a newer one's save alone, and keeps its own unsent", async () => {
    const { device, twoDevices } = await setUp();
    const [old] = await twoDevices();
    const updated = await (await device({ gameKind: NEWER_GAME })).enter("login");
    updated.play("new");
    await updated.sync();
    old.play("old");
    old.win();
    expect([await old.sync(), old.game.get()]).toEqual([1, "aold"]);
    expect(toasts.get().filter(({ text }) => text.includes("newer version"))).toHaveLength(1);
    await updated.sync();
    expect([updated.game.get(), updated.others(), updated.won()]).toEqual(["anew", [], 2]);
  });

  test("a damaged save on the server is set aside before a sound one takes its place", async () => {
    const { db, twoDevices } = await setUp();
    const [desk, phone] = await twoDevices();
    await db.update(saves).set({ text: "{", revision: "x.1" });
    desk.play("b");
    expect(await desk.sync()).toBe(0);
    await phone.sync();
    expect([phone.game.get(), phone.won()]).toEqual(["ab", 1]);
    expect(await listSetAside(desk.database)).toMatchObject([{ text: "{" }, { text: "{" }]);
  });

  test("a save that the server has no room for stays unsent, and the player is told once", async () => {
    const [desk] = await (await setUp()).twoDevices();
    desk.play("x".repeat(1_000_000));
    expect([await desk.sync(), await desk.sync()]).toEqual([1, 1]);
    expect(toasts.get().at(-1).text).toMatch(/^Your game is kept in this browser only/);
  });
});
