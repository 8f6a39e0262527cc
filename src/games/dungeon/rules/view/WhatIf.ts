import { type Findings, studyDefeat } from "../advice/advice.ts";
import { havenAfter, wakeAndWalk } from "../advice/changes.ts";
import { type Evolution, evolutionOf } from "../forge/evolution.ts";
import { type Remedy, remedyOf } from "../help/remedy.ts";
import type { Command, Ingredient } from "../state/commands.ts";
import type { Game } from "../state/Turn.ts";

/** Questions that are answered by playing on a copy of the game. They cost more than the view, so nothing asks unbidden. */
export class WhatIf {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  /** At a defeat, what would have gone better, a replay at a time. */
  study(): Generator<void, Findings | undefined> {
    return studyDefeat(this.#game);
  }

  /** The same, all at once. */
  findings(): Findings | undefined {
    const study = this.study();
    let next = study.next();
    while (!next.done) next = study.next();
    return next.value;
  }

  /** At a forge, how an evolved spell would compare with those that go into it. */
  evolution(ingredients: readonly Ingredient[], against?: string): Evolution | undefined {
    return evolutionOf(this.#game, ingredients, against);
  }

  /** The last step of help, once it has been asked for. */
  remedy(): Remedy | undefined {
    return remedyOf(this.#game);
  }

  /** At a defeat, the nearest forge and the commands that lead there. */
  toForge(): { room: string; commands: Command[] } | undefined {
    const room = havenAfter(this.#game, ["forge"]);
    return room === undefined ? undefined : { room, commands: wakeAndWalk(this.#game, room) };
  }
}
