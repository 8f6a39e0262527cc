import { expect, test } from "vitest";
import { CONTENT } from "../content/allContent.ts";
import { createGame } from "../rules/createGame.ts";
import { accepted } from "../testing/scenario.ts";
import { BOTS } from "./bots.ts";
import { playRun } from "./playRun.ts";

const game = createGame(CONTENT);

test.each(Object.keys(BOTS))("the commands of the %s bot replay its run", (name) => {
  const setup = { ruleset: "descent" };
  const run = playRun(game, BOTS[name], setup, "replay");
  const { state } = run.commands.reduce(
    (step, command) => accepted(game.apply(step.state, command)),
    accepted(game.start(setup, "replay")),
  );
  expect(state.phase).toBe(run.outcome);
  expect(game.view(state)).toEqual(run.view);
});

test("a bot whose moves are all refused is stuck", () => {
  const run = playRun(game, () => () => [{ type: "proceed" }], { ruleset: "classic" }, "stuck");
  expect(run).toMatchObject({ outcome: "stuck", commands: [] });
});
