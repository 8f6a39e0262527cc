import signs from "icon:game-icons/direction-signs";
import unplugged from "icon:game-icons/unplugged";
import upgrade from "icon:game-icons/upgrade";
import { type ReactNode, useEffect, useMemo } from "react";
import { Route, Routes, useParams } from "react-router";
import { Button } from "../../../client/design/Button.tsx";
import { LoadingScreen, StateScreen } from "../../../client/design/StateScreen.tsx";
import { useStore } from "../../../client/store.ts";
import { tierAt } from "../../../mapmaking/worldMap.ts";
import { MapScreen } from "./map/MapScreen.tsx";
import { MAP_PATH, tileFromPath } from "./paths.ts";
import { loadWorld, type World, worldState } from "./saves/world.ts";
import { TileScreen } from "./tile/TileScreen.tsx";

export default function WorldRoutes(): ReactNode {
  const world = useStore(worldState);
  useEffect(() => {
    // Once there is a week, only the map asks for the next, so that Monday never takes away an open board.
    if (typeof worldState.get() === "string") void loadWorld();
  }, []);

  if (world === "loading") return <LoadingScreen />;
  if (world === "unreachable") {
    return (
      <StateScreen
        figure={unplugged}
        title="No connection"
        text="This week's map has not been here before, and the server cannot be reached."
      >
        <Button tone="primary" onClick={loadWorld}>
          Try again
        </Button>
        <Button to="/">Home</Button>
      </StateScreen>
    );
  }
  if (world === "outdated") {
    return (
      <StateScreen
        figure={upgrade}
        title="Time to update"
        text="This week's boards need a newer version of the game. Your progress is kept."
      >
        <Button tone="primary" onClick={() => location.reload()}>
          Update
        </Button>
      </StateScreen>
    );
  }
  return (
    <Routes key={`${world.boards.profile}/${world.week.id}`}>
      <Route index element={<MapScreen world={world} />} />
      <Route path=":column/:row" element={<TileRoute world={world} />} />
      <Route path="week/:number/:column/:row" element={<LateTileRoute world={world} />} />
      <Route path="*" element={<TileRoute world={world} />} />
    </Routes>
  );
}

function TileRoute({ world }: { world: World }): ReactNode {
  const { column, row } = useParams();
  const tile = tileFromPath(world.week.map, column, row);
  const tier = tile === null ? null : tierAt(world.week.map, tile);
  if (tile !== null && tier !== null) return <TileScreen key={tile} world={world} tile={tile} tier={tier} />;
  return (
    <StateScreen figure={signs} title="No tile here" text="This week's map has no tile at that address.">
      <Button tone="primary" to={MAP_PATH}>
        See the map
      </Button>
    </StateScreen>
  );
}

function LateTileRoute({ world }: { world: World }): ReactNode {
  const { number, column, row } = useParams();
  // Not kept up to date, because winning the board takes it off the list while its result is on the screen.
  const late = useMemo(
    () => world.late.weeks.find(({ week }) => String(week.number) === number),
    [world.late, number],
  );
  const tile = late ? tileFromPath(late.week.map, column, row) : null;
  if (late && tile !== null && late.tiles.includes(tile))
    return <TileRoute world={{ ...world, week: late.week }} />;
  return (
    <StateScreen figure={signs} title="That week has ended" text="No board of yours is left open there.">
      <Button tone="primary" to={MAP_PATH}>
        This week's map
      </Button>
    </StateScreen>
  );
}
