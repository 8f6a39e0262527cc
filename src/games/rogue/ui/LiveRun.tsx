import replay from "icon:lucide/clapperboard";
import dice from "icon:lucide/dices";
import again from "icon:lucide/rotate-ccw";
import { type ReactNode, useMemo } from "react";
import { Navigate } from "react-router";
import { boardTip } from "../../../client/board/controls.ts";
import { Button } from "../../../client/design/Button.tsx";
import { Tips } from "../../../client/design/Tips.tsx";
import { clearToasts, toast } from "../../../client/design/toasts.ts";
import { OtherTabScreen } from "../../../client/saving/OtherTabScreen.tsx";
import { useTabClaim } from "../../../client/saving/useTabClaim.ts";
import { settings } from "../../../client/settings.ts";
import { useStore } from "../../../client/store.ts";
import { useShortcuts } from "../../../client/useShortcuts.ts";
import { useTick } from "../../../client/useTick.ts";
import type { Command } from "../rules/state.ts";
import { rogue, rulesetOf } from "./game.ts";
import { newSeed } from "./newSeed.ts";
import { REPLAY_PATH, TITLE_PATH } from "./paths.ts";
import { RunScreen } from "./run/RunScreen.tsx";
import { ShareButton } from "./ShareButton.tsx";
import type { RunKeeper } from "./saves/RunKeeper.ts";
import { isLive, type SavedRun } from "./saves/savedRun.ts";

const TIPS = [
  "Find the hidden X to leave. A number counts the mines that touch it.",
  "Loot and traps hide among safe cells. A hole in an open area is a bet.",
];
const DRAUGHT_TIP = "Blue ~ cells touch the exit. Leave, or dig on.";

export function LiveRun({ keeper }: { keeper: RunKeeper }): ReactNode {
  useStore(keeper.changes);
  const claim = useTabClaim("rogue/run");
  const { run } = keeper;
  if (!run) return <Navigate to={TITLE_PATH} replace />;
  if (!claim.held) return <OtherTabScreen claim={claim} what="run" back={{ label: "Home", to: "/" }} />;
  return <Playing keeper={keeper} run={run} />;
}

function Playing({ keeper, run }: { keeper: RunKeeper; run: SavedRun }): ReactNode {
  const view = useMemo(() => rogue.view(run.state), [run.state]);
  // A new run gets a new screen. The old cursor would still be on the mine that ended the last one.
  const [restarts, countRestart] = useTick();
  const draught = rulesetOf(run.setup)?.draught;

  function send(command: Command): void {
    const refusal =
      command.type === "flag" ? keeper.cycleFlag(command.cell, settings.get()) : keeper.send(command);
    // A click that does nothing needs no words.
    if (refusal && refusal.refused !== "nothing_to_do") toast(refusal.reason);
  }

  function playAgain(seed: string): void {
    if (isLive(keeper.run)) return;
    clearToasts();
    keeper.start(run.setup, seed);
    countRestart();
  }
  const withNewSeed = (): void => playAgain(newSeed());
  const withSameSeed = (): void => playAgain(run.seed);
  useShortcuts({ n: withNewSeed, s: withSameSeed });

  return (
    <RunScreen
      key={restarts}
      view={view}
      back={{ label: "Leave, keeping the run", to: TITLE_PATH }}
      log={run.log}
      events={keeper.eventsOf(run)}
      questioned={run.questioned}
      send={send}
      lead={
        view.phase === "level" && (
          <Tips
            id={`rogue/${run.setup.ruleset}`}
            lines={[...TIPS, ...(draught ? [DRAUGHT_TIP] : []), boardTip()]}
          />
        )
      }
      tools={<ShareButton recording={run} />}
      waysOn={
        <>
          <Button tone="primary" icon={dice} shortcut="N" onClick={withNewSeed}>
            New seed
          </Button>
          <Button icon={again} shortcut="S" onClick={withSameSeed}>
            Same seed
          </Button>
          <Button icon={replay} to={REPLAY_PATH}>
            Watch it
          </Button>
        </>
      }
    />
  );
}
