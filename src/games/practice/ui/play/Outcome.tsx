import dice from "icon:lucide/dices";
import again from "icon:lucide/rotate-ccw";
import type { ReactNode } from "react";
import { Result } from "#board/play/Result.tsx";
import { Button } from "#client/design/Button.tsx";
import { useStore } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { percentDone } from "#kernel/numbers.ts";
import type { GameKeeper } from "../../data/GameKeeper.ts";
import { recordsOf } from "../../data/stores.ts";
import { retriedGame } from "../../rules/beginnings.ts";
import { modeName } from "../../rules/modes.ts";
import styles from "./Outcome.module.css";
import { describeWin, UNRANKED } from "./wording.ts";

/** The end of a game, and the ways on from it. */
export function Outcome({ keeper }: { keeper: GameKeeper }): ReactNode {
  const { saved, session, rival } = useStore(keeper.active);
  const { phase, statistics } = useStore(session.view);
  const newGame = (): void => keeper.beginFresh();
  const retry = (): void => keeper.begin(retriedGame(saved));
  // R is the World's key for this. During a game it would be too near to F.
  useShortcuts({ s: retry, r: newGame });

  function verdict(): { title: string; detail: string } {
    if (phase !== "won") {
      const { solvedThreeBV = 0, threeBV = 1 } = statistics ?? {};
      return { title: "You hit a mine", detail: `${percentDone(solvedThreeBV, threeBV)}% cleared` };
    }
    if (saved.unranked) return { title: "Cleared", detail: UNRANKED[saved.unranked].why };
    const win = recordsOf(keeper.stores, saved).history.at(-1);
    return win && rival !== undefined
      ? describeWin(win, rival)
      : { title: "Cleared", detail: modeName(saved) };
  }

  return (
    <Result won={phase === "won"} {...verdict()} statistics={statistics}>
      <Button className={styles.way} tone="primary" icon={dice} shortcut="N" onClick={newGame}>
        New game
      </Button>
      <Button className={styles.way} icon={again} shortcut="S" onClick={retry}>
        Retry
      </Button>
    </Result>
  );
}
