import { type ReactNode, useEffect, useState } from "react";
import { PlayScreen } from "#board/play/PlayScreen.tsx";
import { PlaySession } from "#board/play/PlaySession.ts";
import { Result } from "#board/play/Result.tsx";
import { Button } from "#client/design/Button.tsx";
import { afterFrame } from "#client/device.ts";
import { useStore } from "#client/store.ts";
import { useBackCloses } from "#client/useBackCloses.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { STANDARD_TIERS } from "#games/world/content/tiers.ts";
import { tileName } from "#games/world/ui/paths.ts";
import { countOf } from "#kernel/words.ts";
import { ofTier, tierAt, type WorldMap } from "#mapmaking/worldMap.ts";
import type { BoardSpec } from "#minefield/boardSpec.ts";
import { startGame } from "#minefield/game.ts";
import { generatorOf, LATEST_GENERATOR } from "#minefield/generator/versions.ts";

const MORE_KEYS = [
  ["M", "Back to the studio"],
  ["R", "New board, once this one is over"],
] as const;

function newSession(spec: BoardSpec): PlaySession {
  const seed = String(Math.random());
  const layMines = (firstCell: number): Uint8Array | null =>
    generatorOf(LATEST_GENERATOR)?.(spec, seed, firstCell) ?? null;
  return new PlaySession(startGame({ spec, layMines }), {
    elapsedMs: 0,
    now: () => performance.now(),
    afterFrame,
    onProgress: () => undefined,
  });
}

interface TestPlayProps {
  map: WorldMap;
  tile: number;
  onLeave(won: boolean): void;
}

/** A board like the one that a tile will have. Nothing of it is kept. */
export function TestPlay({ map, tile, onLeave }: TestPlayProps): ReactNode {
  const rules = ofTier(STANDARD_TIERS, tierAt(map, tile) ?? 1);
  const [session, setSession] = useState(() => newSession(rules));
  const { phase, statistics } = useStore(session.view);
  const won = phase === "won";
  const leave = (): void => onLeave(won);
  const again = (): void => setSession(newSession(rules));
  useShortcuts({ m: leave, r: statistics ? again : undefined });
  useBackCloses(leave);
  // There are no lives to spend here.
  useEffect(() => {
    if (phase === "hit") session.concede();
  }, [session, phase]);

  return (
    <PlayScreen
      session={session}
      title={rules.name}
      subtitle={`Test play · ${tileName(map, tile)}`}
      back={{ label: "Back to the studio", shortcut: "M", onClick: leave }}
      isTestPlay
      moreKeys={MORE_KEYS}
      result={
        <Result
          won={won}
          title={won ? "Tile lit" : "You hit a mine"}
          detail={
            won
              ? `A player would earn ${countOf(rules.points, "point")}.`
              : "A player could spend a life here."
          }
          statistics={statistics}
        >
          <Button shortcut="R" onClick={again}>
            New board
          </Button>
          <Button tone="primary" shortcut="M" onClick={leave}>
            Studio
          </Button>
        </Result>
      }
    />
  );
}
