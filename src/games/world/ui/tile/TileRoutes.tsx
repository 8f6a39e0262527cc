import signs from "icon:game-icons/direction-signs";
import { type ReactNode, useMemo } from "react";
import { Navigate, useNavigationType, useParams } from "react-router";
import { Button } from "../../../../client/design/Button.tsx";
import { StateScreen } from "../../../../client/design/StateScreen.tsx";
import { tierAt } from "../../../../mapmaking/worldMap.ts";
import { isLeftOpen } from "../live/leftOpen.ts";
import { lateTilePath, MAP_PATH, tileFromPath } from "../paths.ts";
import type { World } from "../saves/world.ts";
import { TileScreen } from "./TileScreen.tsx";

export function TileRoute({ world }: { world: World }): ReactNode {
  const { week, previous } = world;
  const { column, row } = useParams();
  // After a reload across Monday, the address still means the board that was on the screen.
  const reloaded = useNavigationType() === "POP";
  const oldTile = previous && reloaded ? tileFromPath(previous.map, column, row) : null;
  if (previous && oldTile !== null && isLeftOpen(world, previous, oldTile)) {
    return <Navigate replace to={lateTilePath(previous, oldTile)} />;
  }

  const tile = tileFromPath(week.map, column, row);
  const tier = tile === null ? null : tierAt(week.map, tile);
  if (tile !== null && tier !== null) return <TileScreen key={tile} world={world} tile={tile} tier={tier} />;
  return <NoTile title="No tile here" text="This week's map has no tile at that address." />;
}

export function LateTileRoute({ world }: { world: World }): ReactNode {
  const { number, column, row } = useParams();
  // Decided on arrival, because a board stops being open while its result is still on the screen.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only another address decides it again
  const open = useMemo(() => {
    const known = [...world.late.weeks.map(({ week }) => week), world.previous];
    const week = known.find((each) => String(each?.number) === number);
    const tile = week ? tileFromPath(week.map, column, row) : null;
    const tier = week && tile !== null ? tierAt(week.map, tile) : null;
    return week && tile !== null && tier && isLeftOpen(world, week, tile) ? { week, tile, tier } : null;
  }, [number, column, row]);

  if (!open) return <NoTile title="That week has ended" text="No board of yours is left open there." />;
  const { week, tile, tier } = open;
  return <TileScreen key={`${week.id}/${tile}`} world={{ ...world, week }} tile={tile} tier={tier} />;
}

function NoTile({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <StateScreen figure={signs} title={title} text={text}>
      <Button tone="primary" to={MAP_PATH}>
        See the map
      </Button>
    </StateScreen>
  );
}
