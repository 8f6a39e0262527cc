import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { GameCard } from "#client/design/GameCard.tsx";
import { useStore } from "#client/store.ts";
import { countOf } from "#kernel/words.ts";
import { games, progress } from "../data/saves.ts";
import { StillFigure } from "./cast/Pictures.tsx";
import styles from "./DungeonCard.module.css";
import { PLAY_PATH, TITLE_PATH } from "./paths.ts";

/** The dungeon on the home page. It reads the saves alone, and so loads none of the game's content. */
export function DungeonCard(): ReactNode {
  useStore(games.changes);
  const state = games.get()?.state;
  const live = state && state.scene.kind !== "escaped";
  const found = useStore(progress).endings.length;
  const idle = found > 0 ? `${countOf(found, "ending")} found` : "Five floors, and four endings";
  return (
    <GameCard
      title="Escape the Dungeon"
      pitch="Forge spells from runes and write the tactics. Then watch the battle prove you right or wrong."
      tint="var(--number-1)"
      picture={
        <div className={styles.scene}>
          <StillFigure figure="iron-warden" mirrored className={styles.boss} />
          <StillFigure figure={state?.hero.kit ?? "wren"} pose="cast" className={styles.hero} />
        </div>
      }
      note={live ? `On turn ${state.turn}, with ${state.hero.gold} gold` : idle}
    >
      <Button tone={live ? "primary" : "plain"} to={live ? PLAY_PATH : TITLE_PATH}>
        {live ? "Continue" : "Play"}
      </Button>
    </GameCard>
  );
}
