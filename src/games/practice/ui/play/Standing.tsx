import undo from "icon:lucide/undo-2";
import type { ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";
import { Explained } from "../../../../client/design/Tooltip.tsx";
import { formatTime } from "../../../../client/format.ts";
import { useStore } from "../../../../client/store.ts";
import { useShortcuts } from "../../../../client/useShortcuts.ts";
import { modeName } from "../../rules/modes.ts";
import { liveStreak } from "../../rules/records.ts";
import type { GameKeeper } from "../saves/GameKeeper.ts";
import { recordsOf } from "../saves/shelves.ts";
import { Tools } from "../Tools.tsx";
import styles from "./Standing.module.css";
import { UNRANKED } from "./wording.ts";

/** What this game is played for, and the way back to one that has just been left. */
export function Standing({ keeper }: { keeper: GameKeeper }): ReactNode {
  const { shelves } = keeper;
  useStore(shelves.games.changes);
  useStore(shelves.records.changes);
  const { saved, session } = useStore(keeper.sitting);
  const goBack = (): void => keeper.goBack();
  useShortcuts({ u: goBack });

  const records = recordsOf(shelves, saved);
  const streak = liveStreak(records, session.view.get().phase === "playing" && !saved.unranked);
  return (
    <div className={styles.standing}>
      {saved.unranked ? (
        <Explained className={styles.figure} tip={UNRANKED[saved.unranked].why}>
          <small>{UNRANKED[saved.unranked].name}</small> <b>No record</b>
        </Explained>
      ) : (
        records.bests && (
          <Explained className={styles.figure} tip={`Your best time at ${modeName(saved)}`}>
            <small>Best</small> <b>{formatTime(records.bests.time.elapsedMs)}</b>
          </Explained>
        )
      )}
      {!saved.unranked && streak > 1 && (
        <Explained className={styles.figure} tip="Wins in a row. Leaving a game ends it, as a loss does.">
          <small>Streak</small> <b>{streak}</b>
        </Explained>
      )}
      {keeper.left && (
        <Tools>
          <Button tone="quiet" icon={undo} shortcut="U" className={styles.undo} onClick={goBack}>
            <span>Undo new game</span>
          </Button>
        </Tools>
      )}
    </div>
  );
}
