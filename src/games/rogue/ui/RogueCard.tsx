import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { GameCard } from "#client/design/GameCard.tsx";
import { useStore } from "#client/store.ts";
import { isLive } from "../data/savedRun.ts";
import { runs } from "../data/saves.ts";
import { CardPicture } from "./CardPicture.tsx";
import { RUN_PATH, TITLE_PATH } from "./paths.ts";

/** The roguelike on the home page. */
export function RogueCard(): ReactNode {
  useStore(runs.changes);
  const run = runs.get();
  const live = isLive(run);
  return (
    <GameCard
      title="Minesweeper Roguelike"
      pitch="A lantern of oil, a toll at every exit, and the richest ore among the mines. Every dig is a choice."
      tint="var(--number-4)"
      picture={<CardPicture />}
      note={
        live ? `On level ${run.state.level}, with ${run.state.gold} gold` : "Descent, Classic and the Daily"
      }
    >
      <Button tone={live ? "primary" : "plain"} to={live ? RUN_PATH : TITLE_PATH}>
        {live ? "Continue" : "Play"}
      </Button>
    </GameCard>
  );
}
