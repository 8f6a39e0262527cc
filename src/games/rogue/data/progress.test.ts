import { expect, test } from "vitest";
import { DESCENT } from "../content/descent.ts";
import { rogue } from "../content/game.ts";
import { mergeProgress, NO_PROGRESS, withEnding, withSight } from "./progress.ts";
import { deepestOpen, goalOf, hasJustUnlocked, setupAfter } from "./unlocks.ts";

const viewOf = (change = {}, setup = {}) => ({
  ...rogue.view(rogue.start({ ruleset: "descent", ...setup }, "progress").state),
  ...change,
});
const ended = (progress, endedAt, change = {}, setup = {}) =>
  withEnding(progress, viewOf({ phase: "lost", ...change }, setup), { endedAt, daily: false });
const openKits = (progress) => DESCENT.kits.filter(({ id }) => !goalOf(progress, id)).map(({ id }) => id);

test("the codex fills with what is seen, and a second look writes nothing", () => {
  const seen = withSight(NO_PROGRESS, viewOf());
  expect(seen.met).toEqual(expect.arrayContaining(["mine", "ore", "probe", DESCENT.stages[0][0].id]));
  expect(seen.met).not.toContain("blast");
  expect(withSight(seen, viewOf())).toBe(seen);
});

test("Classic meets and unlocks nothing, and is still listed", () => {
  const progress = ended(NO_PROGRESS, 1, { phase: "won", level: 3 }, { ruleset: "classic" });
  expect(progress).toMatchObject({ met: [], bests: NO_PROGRESS.bests, history: [{ won: true }] });
});

test("kits open one by one: at levels 3 and 5, on a win, and on a win at depth 3", () => {
  const steps = [
    ...[2, 3, 5].map((level) => viewOf({ level })),
    ...[1, 2, 3].map((depth) => viewOf({ phase: "won" }, { depth })),
  ];
  const opened = steps.map((_, step) =>
    openKits(steps.slice(0, step + 1).reduce(withSight, NO_PROGRESS)).at(-1),
  );
  expect(opened).toEqual(["apprentice", "prospector", "sapper", "surveyor", "surveyor", "chancer"]);
});

test("a win opens the next depth, but not as an Apprentice, at a custom size or from a link to a locked one", () => {
  const deepestAfter = (setup) => deepestOpen(ended(NO_PROGRESS, 1, { phase: "won" }, setup), DESCENT);
  expect([{}, { size: 8 }, { depth: 7 }, { kit: "apprentice" }].map(deepestAfter)).toEqual([2, 1, 1, 1]);
});

test("an Apprentice goes on as one until a win, and then with the usual kit", () => {
  const next = (phase) =>
    setupAfter({ phase, setup: { ruleset: "descent", kit: "apprentice" } }, NO_PROGRESS, DESCENT);
  expect([next("lost").kit, next("won")]).toEqual(["apprentice", { ruleset: "descent" }]);
});

test("a kit is news only after the run that first earns it", () => {
  const short = ended(NO_PROGRESS, 1, { level: 4 });
  const first = ended(short, 2, { level: 5 });
  const again = ended(first, 3, { level: 6 });
  expect([short, first, again].map((soFar) => hasJustUnlocked(soFar, "sapper"))).toEqual([
    false,
    true,
    false,
  ]);
});

test("another go is a depth further down after a win, as far as the last", () => {
  const wonAt = (depth) => ({ ...NO_PROGRESS, bests: { ...NO_PROGRESS.bests, depth } });
  const next = (phase, depth) =>
    setupAfter({ phase, setup: { ruleset: "descent", depth } }, wonAt(depth), DESCENT).depth;
  expect([next("lost", 3), next("won", 3), next("won", 10)]).toEqual([3, 4, 10]);
});

test("two devices' progress merges whole, in either order and any number of times", () => {
  const shared = ended(NO_PROGRESS, 1);
  const phone = ended(shared, 2, { level: 5 }, { kit: "sapper" });
  const desk = ended(shared, 3, { phase: "won" });
  const merged = mergeProgress(phone, desk);
  expect(merged.bests).toEqual({ level: 5, depth: 1 });
  expect(merged.met).toEqual(expect.arrayContaining(["probe", "blast"]));
  expect(merged.history.map(({ endedAt }) => endedAt)).toEqual([3, 2, 1]);
  expect([mergeProgress(desk, phone), mergeProgress(merged, phone)]).toEqual([merged, merged]);
});

test("the history keeps the latest hundred runs", () => {
  const [run] = ended(NO_PROGRESS, 0).history;
  const full = {
    ...NO_PROGRESS,
    history: Array.from({ length: 100 }, (_, endedAt) => ({ ...run, endedAt })),
  };
  const { history } = ended(full, 100);
  expect([history.length, history[0].endedAt, history.at(-1).endedAt]).toEqual([100, 100, 1]);
});
