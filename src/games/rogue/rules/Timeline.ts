import type { Rogue, RogueStep } from "./createGame.ts";
import type { Command, State } from "./state.ts";

/** Moves from one kept state to the next. */
const STRETCH = 100;

/**
 * The steps of a replay. Every state of the longest run file on the largest board would fill a gigabyte, so it
 * keeps a few, and plays the others again when they are asked for.
 */
export class Timeline {
  readonly #game: Rogue;
  readonly #commands: readonly Command[];
  readonly #kept: State[] = [];
  #length = 0;
  /** The states of the stretch last asked for, so that stepping either way is cheap. */
  #recent: { stretch: number; states: State[] } | undefined;

  constructor(game: Rogue, commands: readonly Command[]) {
    this.#game = game;
    this.#commands = [...commands];
  }

  /** Takes the run's next step, and returns one like it that does not hold on to its state. */
  add({ state, events }: RogueStep): RogueStep {
    const move = this.#length++;
    if (move % STRETCH === 0) this.#kept.push(state);
    const stateAfterMove = (): State => this.#stateAfter(move);
    return {
      events,
      get state() {
        return stateAfterMove();
      },
    };
  }

  #stateAfter(move: number): State {
    const stretch = Math.floor(move / STRETCH);
    if (this.#recent?.stretch !== stretch) this.#recent = { stretch, states: this.#play(stretch) };
    return this.#recent.states[move % STRETCH] as State;
  }

  #play(stretch: number): State[] {
    const states = [this.#kept[stretch] as State];
    for (const command of this.#commands.slice(stretch * STRETCH, (stretch + 1) * STRETCH - 1)) {
      const step = this.#game.apply(states.at(-1) as State, command);
      if ("refused" in step) throw new Error(`A move that was made once is now refused. ${step.reason}`);
      states.push(step.state);
    }
    return states;
  }
}
