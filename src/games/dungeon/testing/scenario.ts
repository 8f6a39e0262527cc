import { contentSchema } from "../rules/content/content.ts";
import { createGame } from "../rules/createGame.ts";
import { commandSchema } from "../rules/state/commands.ts";
import { FIXTURE } from "./fixture.ts";
import { describeNews, readMove, readRecipe } from "./notation.ts";

/** Throws a refusal, for moves that a test expects to be legal. */
export function accepted(result) {
  if ("refused" in result) throw new Error(`Refused: ${result.reason}`);
  return result;
}

export function gameWith(content) {
  return createGame(contentSchema.parse({ ...FIXTURE, ...content }));
}

const PLAIN_GAME = gameWith({});

export const EVERY_RUNE = FIXTURE.runes.filter(({ innate }) => !innate).map(({ id }) => id);

/** A run in play. Moves are as `readMove` takes them, or whole commands, or one of the three below. */
export class Scenario {
  /** Of the latest move. */
  events = [];

  /** `spells` are recipes that the hero knows besides the starter, as `spell-1` and so on. */
  constructor({ game = PLAIN_GAME, hero = {}, spells = [], seed = "scenario", ...rest } = {}) {
    const { state } = accepted(game.start({ name: "Hero" }, seed));
    const known = spells.map((recipe, index) => ({ id: `spell-${index + 1}`, recipe: readRecipe(recipe) }));
    this.game = game;
    this.state = {
      ...state,
      ...rest,
      hero: { ...state.hero, spells: [...state.hero.spells, ...known], spellsForged: known.length, ...hero },
    };
  }

  play(...moves) {
    for (const move of moves) {
      if (move === "finish") this.#finish();
      else if (move === "bomb") this.#bomb();
      else if (move === "clear") this.play("bomb", "proceed");
      else Object.assign(this, accepted(this.attempt(move)));
    }
    return this;
  }

  /** What a move would come to, without making it. */
  attempt(move) {
    return this.game.apply(this.state, commandSchema.parse(typeof move === "string" ? readMove(move) : move));
  }

  get view() {
    return this.game.view(this.state);
  }

  /** What the latest move told the player. */
  get news() {
    return this.events.flatMap(({ news }) => (news ? [describeNews(news)] : []));
  }

  /** The rooms that the map offers to go to. */
  get exits() {
    return this.view.map.filter(({ reachable }) => reachable).map(({ id }) => id);
  }

  /** Steps to the end of the fight, as one move. */
  #finish() {
    const events = [];
    while (this.state.scene.kind === "battle") {
      if (events.length > 5000) throw new Error("The fight does not end.");
      events.push(...this.play("step").events);
    }
    this.events = events;
  }

  /** Wins the room's fight at a stroke, with a bomb from nowhere. `clear` then leaves the victory. */
  #bomb() {
    this.play("fight");
    this.state.scene.battle.hero.bag.push("bomb");
    this.play("useItem bomb", "finish");
  }
}
