import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { openBrowserDatabase } from "../../../client/saving/browserDatabase.ts";
import { mapOf } from "../../../mapmaking/testing/maps.ts";
import { Draft } from "./Draft.ts";
import { resize } from "./resize.ts";
import { openDraftShelves } from "./shelves.ts";

const REFERENCE = { image: "data:image/png,", crop: { x: 10, y: 0, width: 40, height: 20 } };

async function openDraft(browser: string, id = "own") {
  return new Draft(await openDraftShelves(await openBrowserDatabase(browser)), id, mapOf("00"));
}

test("a gesture is one step to undo, and a retracted one is none", async () => {
  const draft = await openDraft("history");
  const [stroke, pinch] = [{}, {}];
  draft.change({ map: mapOf("10") }, stroke);
  draft.change({ map: mapOf("11") }, stroke);
  draft.change({ map: mapOf("11") });
  draft.undo();
  expect(draft.map.rows).toEqual(["00"]);
  draft.change({ map: mapOf("02") }, pinch);
  draft.retract(pinch);
  expect(draft.map.rows).toEqual(["00"]);
  draft.redo();
  expect(draft.map.rows).toEqual(["11"]);
});

test("a draft is kept whole under its id, even with no tile, until it is forgotten", async () => {
  const draft = await openDraft("keeping");
  const kept = { map: mapOf("000"), reference: REFERENCE, target: [1, 2, 3, 4, 5, 6], opacity: 40 };
  draft.change(kept);
  draft.adjust({ target: kept.target, opacity: 40 });
  expect((await openDraft("keeping")).state.get()).toMatchObject(kept);
  expect((await openDraft("keeping", "another")).map.rows).toEqual(["00"]);
  draft.forget();
  expect((await openDraft("keeping")).state.get()).toMatchObject({ map: mapOf("00"), reference: null });
});

test("two tabs show the same draft, and neither loses the other's work", async () => {
  const [here, there] = [await openDraft("tabs"), await openDraft("tabs")];
  here.followOtherTabs();
  here.change({ map: mapOf("10") });
  there.change({ map: mapOf("02") });
  await expect.poll(() => here.map.rows).toEqual(["02"]);
  here.undo();
  expect(here.map.rows).toEqual(["10"]);
});

test("the reference stays in line with the tiles when the grid grows", () => {
  const box = { x: -1, y: 0, width: 4, height: 1 };
  const { reference } = resize({ map: mapOf("12"), reference: REFERENCE }, box, box);
  expect(reference.crop).toEqual({ x: -10, y: 0, width: 80, height: 20 });
});
