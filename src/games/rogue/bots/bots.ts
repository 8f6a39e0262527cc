import { pickOne, seedRandom } from "../../../kernel/random.ts";
import { planDigging } from "./careful/digging.ts";
import { holesOf } from "./careful/holes.ts";
import { planShopping } from "./careful/shopping.ts";
import type { Bot } from "./playRun.ts";

/** It remembers the holes that each level began with, as only those can hold bait. */
function digger(shops: boolean): Bot {
  return () => {
    let firstHoles: number[] | undefined;
    return (view) => {
      if (view.shop) {
        firstHoles = undefined;
        return [shops ? planShopping(view, view.shop) : { type: "proceed" }];
      }
      firstHoles ??= holesOf(view);
      return planDigging(view, shops, firstHoles);
    };
  };
}

const careful = digger(true);

const frugal = digger(false);

const random: Bot = (game, seed) => {
  const stream = seedRandom(`random bot/${seed}`);
  return (view) => {
    const command = pickOne(stream, game.commands(view));
    return command ? [command] : [];
  };
};

export const BOTS = { careful, frugal, random };
export type BotName = keyof typeof BOTS;
