import { expect, test } from "vitest";
import { apiBreaks } from "./testing/apiBreaks.ts";
import { losses } from "./testing/losses.ts";
import { frozenSets, readFrozen } from "./testing/sets.ts";

const document = readFrozen(frozenSets()[0].folder, "openapi");

function breaksAfter(change) {
  const { paths } = structuredClone(document);
  const save = paths["/api/v1/weeks/{weekId}/boards/{tile}"].put;
  const [body, answer] = [save.requestBody, save.responses[200]].map(
    ({ content }) => content["application/json"].schema,
  );
  change({ paths, save, body, answer, board: paths["/api/v1/leaderboard"].get });
  return apiBreaks(document, { paths });
}

test.each([
  ["/health is gone", ({ paths }) => delete paths["/api/v1/health"]],
  ["now needs a token", ({ board, save }) => Object.assign(board, { security: save.security })],
  ["parameters.board is gone", ({ board }) => board.parameters.shift()],
  ["parameters now needs board", ({ board }) => Object.assign(board.parameters[0], { required: true })],
  ["body now needs more", ({ body }) => body.required.push("more")],
  ["body.status no longer takes active", ({ body }) => body.properties.status.enum.shift()],
  ["body.log has a tighter maxLength", ({ body }) => body.properties.log.maxLength--],
  [
    "body.attempt is no longer integer",
    ({ body }) => Object.assign(body.properties.attempt, { type: "string" }),
  ],
  ["200.board.log is gone", ({ answer }) => delete answer.properties.board.properties.log],
  ["200 may now lack", ({ answer }) => answer.required.pop()],
  [
    "200.outcome may now be null",
    ({ answer: { properties } }) =>
      Object.assign(properties, { outcome: { anyOf: [properties.outcome, { type: "null" }] } }),
  ],
])("a break of the API is found: %s", (expected, change) => {
  expect(breaksAfter(change)).toEqual([expect.stringContaining(expected)]);
});

test("the API may grow", () => {
  const growth = ({ body, answer }) => {
    body.properties.more = { type: "string" };
    body.properties.log.maxLength++;
    answer.properties.outcome.enum.push("more");
    answer.required.push("more");
  };
  expect(breaksAfter(growth)).toEqual([]);
});

test("an answer may gain fields and records, but not lose or change them", () => {
  const before = { list: [{ id: 1 }, { id: 1 }], rows: ["01", "10"], none: null };
  expect(losses(before, { ...before, list: [{ id: 1 }, { id: 0 }, { id: 1, more: 1 }], more: 1 })).toEqual(
    [],
  );
  for (const change of [{ list: [{ id: 1 }] }, { list: null }, { rows: ["10", "01"] }, { none: 0 }]) {
    expect(losses(before, { ...before, ...change })).not.toEqual([]);
  }
});
