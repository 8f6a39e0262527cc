import stopwatch from "icon:game-icons/stopwatch";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { GameCard } from "#client/design/GameCard.tsx";
import { Figure } from "#client/design/Icon.tsx";
import { formatClock, formatTime } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import { practiceStores, records } from "../data/saves.ts";
import { allRecords, gameOnBoard, type PracticeStores } from "../data/stores.ts";
import { modeName, sizeName } from "../rules/modes.ts";
import { isUnderWay } from "../rules/savedGame.ts";
import { PRACTICE_PATH } from "./paths.ts";

/** Practice on the home page. */
export function PracticeCard(): ReactNode {
  const [stores, setStores] = useState<PracticeStores>();
  useEffect(() => void practiceStores.then(setStores), []);
  useStore(records.changes);
  const game = stores && gameOnBoard(stores);
  const underWay = isUnderWay(game);
  const latest = stores && allRecords(stores).find(({ bests }) => bests);
  const standing = latest?.bests
    ? `${sizeName(latest.spec)} best: ${formatTime(latest.bests.time.elapsedMs)}`
    : "No-guess or classic, at any size";
  return (
    <GameCard
      title="Practice"
      pitch="Plain Minesweeper, with a coach."
      tint="var(--number-1)"
      picture={<Figure icon={stopwatch} color="var(--number-1)" />}
      note={underWay ? `${modeName(game)}, at ${formatClock(game.elapsedMs)}` : standing}
    >
      <Button to={PRACTICE_PATH}>{underWay ? "Continue" : "Play"}</Button>
    </GameCard>
  );
}
