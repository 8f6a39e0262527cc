import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { FakeStorage } from "./testing/FakeStorage.ts";

const ADA = {
  id: "0b0a7c1e-52d4-4f6a-8c3b-9e1f2a3b4c5d",
  guest: false,
  username: "ada",
  displayName: "Ada",
  avatar: null,
  role: "player",
};

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("localStorage", new FakeStorage());
});

function writeInOtherTab(name: string, data) {
  const key = `underfoot/${name}`;
  localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  window.dispatchEvent(Object.assign(new Event("storage"), { key }));
}

test("a tab of version 0.1.0 changes the settings that it knows, and no others", async () => {
  const { settings, changeSettings } = await import("../settings.ts");
  changeSettings({ boardSkin: "classic", tapFlagsMines: true, volume: 10 });
  writeInOtherTab("settings", { volume: 90 });
  const expected = { boardSkin: "classic", tapFlagsMines: true, volume: 90 };
  expect(settings.get()).toMatchObject(expected);

  vi.resetModules();
  expect((await import("../settings.ts")).settings.get()).toMatchObject(expected);
});

test("the settings of a later version are kept", async () => {
  const { changeSettings } = await import("../settings.ts");
  writeInOtherTab("settings", { later: true });
  changeSettings({ muted: true });
  expect(JSON.parse(localStorage["underfoot/settings"]).data).toMatchObject({ later: true, muted: true });
});

test("an account whose session ended keeps its saves in play when a tab of version 0.1.0 finds that out", async () => {
  const { profiles } = await import("../account/player.ts");
  const { FIRST_VISIT, profileOf, signedOut, withoutSession } = await import("../account/profiles.ts");
  profiles.set(withoutSession({ ...FIRST_VISIT, player: ADA }, "deleted"));
  writeInOtherTab("profiles", FIRST_VISIT);
  expect([profileOf(profiles.get()), profiles.get().missingAccount]).toEqual([ADA.id, ADA]);

  profiles.set(signedOut(profiles.get()));
  writeInOtherTab("profiles", FIRST_VISIT);
  expect(profileOf(profiles.get())).toBe("guest-0");
});
