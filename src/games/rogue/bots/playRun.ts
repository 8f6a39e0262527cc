import type { Rogue } from "../rules/createGame.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Command, Setup } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

/** Plans one command or several. The rest of a plan is dropped as soon as anything but plain digging happens. */
type Player = (view: View) => Command[];

/** Makes a player for one run. The seed is for the bot's own chance, if it uses any. */
export type Bot = (game: Pick<Rogue, "commands">, seed: string) => Player;

export interface PlayedRun {
  /** `stuck` if the bot had no move that the rules accept, or never came to an end. */
  outcome: "won" | "lost" | "stuck";
  /** The accepted ones, so they replay the run. */
  commands: Command[];
  events: GameEvent[];
  /** The last one. */
  view: View;
  /** The one before the last command. */
  viewBefore: View;
}

/** Several times what opening and flagging every cell of ten of the largest boards would take. */
const MAX_COMMANDS = 100_000;

export function playRun(game: Rogue, bot: Bot, setup: Setup, seed: string): PlayedRun {
  const first = game.start(setup, seed);
  if ("refused" in first) throw new Error(first.reason);
  const player = bot({ commands: game.commands }, seed);
  const commands: Command[] = [];
  const events = [...first.events];
  let { state } = first;
  let previous = state;
  const played = (outcome: PlayedRun["outcome"]): PlayedRun => ({
    outcome,
    commands,
    events,
    view: game.view(state),
    viewBefore: game.view(previous),
  });

  while (state.phase !== "won" && state.phase !== "lost") {
    const before = state;
    for (const command of player(game.view(state))) {
      const step = game.apply(state, command);
      // An earlier flood may have opened a cell that was planned.
      if ("refused" in step) continue;
      previous = state;
      state = step.state;
      commands.push(command);
      events.push(...step.events);
      if (step.events.some(({ type }) => type !== "opened" && type !== "flagged")) break;
    }
    if (state === before || commands.length > MAX_COMMANDS) return played("stuck");
  }
  return played(state.phase);
}
