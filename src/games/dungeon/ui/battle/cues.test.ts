import { expect, test } from "vitest";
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
