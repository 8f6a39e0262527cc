import treasureMap from "icon:game-icons/treasure-map";
import { type ReactNode, useEffect } from "react";
import { Button } from "#client/design/Button.tsx";
import { GameCard } from "#client/design/GameCard.tsx";
import { Figure } from "#client/design/Icon.tsx";
import { useStore } from "#client/store.ts";
import { loadWorld, type World, worldState } from "../data/world.ts";
import { allLit } from "../rules/tiles.ts";
import { useProgress } from "./live/useProgress.ts";
import { MAP_PATH } from "./paths.ts";
import { MapPicture } from "./picture/MapPicture.tsx";

/** The World on the home page. It `leads` while no other game is in progress, and so is where a newcomer starts. */
export function WorldCard({ leads }: { leads: boolean }): ReactNode {
  const world = useStore(worldState);
  useEffect(() => void loadWorld(), []);
  if (typeof world !== "string") return <LoadedCard world={world} leads={leads} />;
  const picture = world !== "loading" && <Figure icon={treasureMap} color="var(--accent)" />;
  return <Card picture={picture} note="A new map every Monday" started={false} leads={leads} />;
}

function LoadedCard({ world, leads }: { world: World; leads: boolean }): ReactNode {
  const { map } = world.week;
  const { stateOf, lit, total, played } = useProgress(world);
  const started = played.length > 0;
  return (
    <Card
      // A newcomer is shown what they would be making, and a player how far they have come.
      picture={<MapPicture map={map} stateOf={started ? stateOf : allLit} />}
      note={started ? `${map.name}: ${lit} of ${total} lit` : `This week: ${map.name}`}
      started={started}
      leads={leads}
    />
  );
}

interface CardProps {
  picture: ReactNode;
  note: string;
  started: boolean;
  leads: boolean;
}

function Card({ picture, note, started, leads }: CardProps): ReactNode {
  return (
    <GameCard
      title="Mine Sweeping World"
      pitch="A pixel-art map where every tile is a Minesweeper board. Clear them, never guessing, and the picture lights up."
      tint="var(--accent)"
      picture={picture}
      note={note}
    >
      <Button tone={started || leads ? "primary" : "plain"} to={MAP_PATH}>
        {started ? "Continue" : "Play"}
      </Button>
    </GameCard>
  );
}
