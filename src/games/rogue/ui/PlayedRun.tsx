import { type ReactNode, useState } from "react";
import { Tips } from "#client/design/Tips.tsx";
import { toast } from "#client/design/toasts.ts";
import { settings } from "#client/settings.ts";
import { createStore } from "#client/store.ts";
import type { Refusal } from "#kernel/refusal.ts";
import { type Progress, withEnding, withSight } from "../data/progress.ts";
import type { RunKeeper } from "../data/RunKeeper.ts";
import { withRun } from "../data/records.ts";
import type { SavedRun } from "../data/savedRun.ts";
import { progress, records } from "../data/saves.ts";
import { type Command, isOver } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import type { Move } from "./board/Field.tsx";
import { TITLE_PATH } from "./paths.ts";
import { AfterBoard, useWaitForBoard } from "./run/AfterBoard.tsx";
import { RunScreen, type RunScreenProps } from "./run/RunScreen.tsx";
import { useNotice } from "./run/useNotice.ts";

const TIPS = [
  "Find the hidden X to leave. A number counts the mines that touch it.",
  "Loot and traps hide among safe cells. A hole in an open area is a bet.",
];
const DESCENT_KEYS = [
  ["1  2  3", "Take up a tool, then open a cell to use it there"],
  ["4", "Burn oil on a Flare"],
  ["Esc", "Put the tool away"],
  ["L", "Leave, once the exit is found"],
  ["G", "Dismiss a lesson or a level’s rule"],
  ["1 to 9, R", "In the shop: buy, reroll"],
  ["A, B", "In the shop: take a door"],
] as const;
const SHOP_KEYS = [["1 to 9, P", "In the shop: buy, proceed"]] as const;
const RESTART_KEYS = ["N, S", "After a run: another go, the same seed"] as const;

interface PlayedRunProps extends Pick<RunScreenProps, "daily" | "tools" | "waysOn"> {
  keeper: RunKeeper;
  run: SavedRun;
  /** Turns a command down before the rules see it. */
  veto?(command: Command): Refusal | undefined;
}

/** Adds a move to what outlasts the run. Most moves show nothing new, and write nothing. */
function remember(before: View, after: View, daily: boolean): void {
  const withMove = (soFar: Progress): Progress => withSight(withSight(soFar, before), after);
  if (isOver(after)) {
    records.update((soFar, writer) => withRun(soFar, after, writer));
    progress.update((soFar) => withEnding(withMove(soFar), after, { endedAt: Date.now(), daily }));
  } else if (withMove(progress.get()) !== progress.get()) progress.update(withMove);
}

/** A kept run, in the player's hands. */
export function PlayedRun({ keeper, run, veto, ...screen }: PlayedRunProps): ReactNode {
  const view = keeper.viewOf(run);
  const daily = screen.daily === true;
  const [latestMove] = useState(() => createStore<Move | undefined>(undefined));
  const [waits, wait] = useWaitForBoard();

  const [notice, say] = useNotice();

  function send(command: Command): void {
    const refusal =
      veto?.(command) ??
      (command.type === "flag" ? keeper.cycleFlag(command.cell, settings.get()) : keeper.send(command));
    // A click that does nothing needs no words.
    const words =
      refusal?.refused !== "nothing_to_do" || command.type === "use" ? refusal?.reason : undefined;
    // Under the board, since a toast may have to cover a level's tools.
    if (view.phase === "level") say(words);
    else if (words) toast(words);
    const after = keeper.run;
    if (refusal || !after) return;
    const next = keeper.viewOf(after);
    if (!view.shop && !next.shop) {
      latestMove.set({ view: next, questioned: after.questioned, events: keeper.eventsOf(after) });
      wait();
    }
    if (command.type !== "flag") remember(view, next, daily);
  }

  return (
    <AfterBoard waits={waits}>
      <RunScreen
        {...screen}
        book={keeper.bookOf(run)}
        view={view}
        recording={run}
        back={{ label: "To the title, keeping the run", to: TITLE_PATH }}
        log={run.log}
        events={keeper.eventsOf(run)}
        questioned={run.questioned}
        send={send}
        notice={notice}
        latestMove={latestMove}
        keys={[...(view.expedition ? DESCENT_KEYS : SHOP_KEYS), ...(daily ? [] : [RESTART_KEYS])]}
        lead={
          view.phase === "level" &&
          !view.expedition && <Tips id={`rogue/${run.setup.ruleset}`} lines={TIPS} />
        }
      />
    </AfterBoard>
  );
}
