import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { GOLDEN_HASHES, goldenBoards } from "./testing/goldenBoards.ts";
import { LATEST_GENERATOR } from "./versions.ts";

const VERSIONS = Array.from({ length: LATEST_GENERATOR }, (_, index) => index + 1);

test.each(VERSIONS)("version %i makes the boards that it always has", (version) => {
  expect(createHash("sha256").update(goldenBoards(version)).digest("hex")).toBe(GOLDEN_HASHES[version]);
});
