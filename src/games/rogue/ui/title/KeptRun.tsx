import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import type { SavedRun } from "../../data/savedRun.ts";
import { Plaque } from "../art/Scene.tsx";
import { Gold, Lives } from "../items/Purse.tsx";
import { RUN_PATH } from "../paths.ts";
import styles from "./TitleScreen.module.css";

/** The run in progress. */
export function KeptRun({ run, name }: { run: SavedRun; name: string }): ReactNode {
  const { state, seed } = run;
  return (
    <Plaque title="Your run" className={styles.kept}>
      <div className={styles.actions}>
        <p className={styles.progress}>
          <b>
            {name}, level {state.level}
          </b>
          <bdi translate="no">{seed}</bdi>
        </p>
        <Lives lives={state.lives} />
        <Gold gold={state.gold} />
        <Button tone="primary" to={RUN_PATH}>
          Continue
        </Button>
      </div>
    </Plaque>
  );
}
