import { expect, test } from "vitest";
import * as z from "zod/mini";
import { readSave, writeSave } from "./saveFormat.ts";

const purse = {
  name: "purse",
  schema: z.object({ gold: z.number(), gems: z.number() }),
  migrations: [(old) => ({ gold: old.purse.coins }), (old) => ({ ...old, gems: 0 })],
};

test("a save is stamped with its version and reads back", () => {
  const text = writeSave(purse, { gold: 3, gems: 1 });
  expect(JSON.parse(text).version).toBe(3);
  expect(readSave(purse, text)).toEqual({ data: { gold: 3, gems: 1 } });
});

test.each([
  [1, { purse: { coins: 7 } }],
  [2, { gold: 7 }],
])("version %i goes through the migrations after it", (version, data) => {
  expect(readSave(purse, JSON.stringify({ version, data }))).toEqual({ data: { gold: 7, gems: 0 } });
});

test.each([
  ["cut short", '{"version":3,"da', "damaged", "cut short"],
  ["no envelope", '{"gold":3}', "damaged", "not a save"],
  ["a wrong field", '{"version":3,"data":{"gold":"3","gems":0}}', "damaged", '"gold"'],
  ["a migration that fails", '{"version":1,"data":{}}', "damaged", "from version 1"],
  ["a later version", '{"version":4,"data":{}}', "newer", "newer version"],
])("%s is unreadable, with the cause", (_name, text, unreadable, cause) => {
  expect(readSave(purse, text)).toEqual({ unreadable, reason: expect.stringContaining(cause) });
});
