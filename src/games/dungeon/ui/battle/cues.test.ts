import { expect, test } from "vitest";
import { book } from "../../content/game.ts";
import { HERO_UID } from "../../rules/battle/start.ts";
import { cuesFor } from "./cues.ts";

const target = { uid: "foe-0", name: "Beetle", side: "foe" };

test.each([
  [{ type: "knockback", target }, target.uid, "Knocked back"],
  [{ type: "hold", target }, target.uid, "Holds its ground"],
  [{ type: "end", outcome: "victory", together: true }, HERO_UID, "Still standing"],
])("the stage shows %j", (event, on, text) => {
  expect(cuesFor([event])).toMatchObject([{ type: "float", on, text }]);
});

const act = (why) => ({ type: "act", actor: { uid: HERO_UID }, source: { elements: [] }, targets: [], why });
const damage = (uid, cause) => ({ type: "damage", target: { uid }, cause, amount: 5, full: 5, blocked: {} });
const outline = (events) =>
  cuesFor(events)
    .filter(({ type }) => type !== "float")
    .map(({ type, on = "" }) => `${type} ${on}`.trim());

test("a blow lands on every foe before its reaction goes off", () => {
  const [{ id, name }] = book.reactions.all;
  const reaction = { type: "reaction", target: { uid: "a" }, reaction: id };
  expect(outline([act(), damage("a", "Mist"), reaction, damage("a", name), damage("b", "Mist")])).toEqual([
    "act",
    "hit a",
    "hit b",
    "reaction a",
    "hit a",
  ]);
});

test("spells that answer a blow are all shown, and of a skip only the last action is", () => {
  expect(outline([act(), ...Array(3).fill(act({ by: "trigger" }))])).toHaveLength(4);
  expect(outline(Array(4).fill(act()))).toHaveLength(1);
});

const floats = (events) =>
  cuesFor(events).flatMap(({ type, on, text }) => (type === "float" ? `${on} ${text}` : []));

test("a few blows each have a number, and a flood has one for each foe before its reaction and one after", () => {
  const [{ id, name }] = book.reactions.all;
  const reaction = { type: "reaction", target: { uid: "a" }, reaction: id };
  const volley = [damage("a", "Mist"), damage("b", "Mist"), reaction, damage("a", name)];
  expect(floats([act(), damage("a", "Hail"), damage("a", "Hail")])).toEqual(["a −5", "a −5"]);
  expect(floats([act(), ...volley, ...volley, ...volley])).toEqual(["a −15", "b −15", `a ${name}`, "a −15"]);
});

test("an immunity is named", () => {
  expect(floats([{ type: "shrug", target, by: "immune", status: "exposed" }])).toEqual([
    "foe-0 Immune to Exposed",
  ]);
});
