import next from "icon:lucide/arrow-right";
import eye from "icon:lucide/eye";
import mapIcon from "icon:lucide/map";
import again from "icon:lucide/rotate-ccw";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { Button } from "../../../../client/design/Button.tsx";
import { countOf } from "../../../../client/format.ts";
import type { PlaySession, ShownStatistics } from "../../../../client/play/PlaySession.ts";
import { Result } from "../../../../client/play/Result.tsx";
import { useStore } from "../../../../client/store.ts";
import { useShortcuts } from "../../../../client/useShortcuts.ts";
import { ofTier } from "../../../../mapmaking/worldMap.ts";
import { featOf, nextTile } from "../../rules/tiles.ts";
import { MAP_PATH, tilePath } from "../paths.ts";
import { useProgress } from "../saves/useProgress.ts";
import type { TileProps } from "./tileProps.ts";

interface LossProps {
  session: PlaySession;
  onRestart(): void;
}

export function TileResult({ session, onRestart, ...tile }: TileProps & LossProps): ReactNode {
  const { phase, statistics } = useStore(session.view);
  return phase === "won" ? (
    <Win {...tile} statistics={statistics} />
  ) : (
    <Loss session={session} onRestart={onRestart} />
  );
}

function Win({
  world,
  tile,
  tier,
  statistics,
}: TileProps & { statistics: ShownStatistics | null }): ReactNode {
  const { map, tiers } = world.week;
  const { stateOf } = useProgress(world);
  const navigate = useNavigate();
  const feat = featOf(map, [tile], stateOf);
  const following = nextTile(map, { tier, near: tile }, stateOf);
  const nextPath = following === null ? undefined : tilePath(map, following);
  useShortcuts({ n: () => nextPath && void navigate(nextPath) });

  const title = { picture: "Picture lit", patch: "Patch lit", tile: "Tile lit" }[feat?.kind ?? "tile"];
  const leadsToMap = feat !== null || !nextPath;
  return (
    <Result
      won
      title={title}
      detail={`+${countOf(ofTier(tiers, tier).points, "point")}`}
      statistics={statistics}
    >
      <Button tone={leadsToMap ? "primary" : "plain"} icon={mapIcon} shortcut="M" to={MAP_PATH}>
        See the map
      </Button>
      {nextPath && (
        <Button tone={leadsToMap ? "plain" : "primary"} icon={next} shortcut="N" to={nextPath}>
          Next tile
        </Button>
      )}
    </Result>
  );
}

function Loss({ session, onRestart }: LossProps): ReactNode {
  const { phase, statistics } = useStore(session.view);
  const showMines = (): void => session.concede();
  useShortcuts({ s: showMines, r: onRestart, f2: onRestart });
  return (
    <Result
      won={false}
      title="You hit a mine"
      detail="A new board can still light this tile."
      statistics={statistics}
    >
      <Button icon={eye} shortcut="S" disabled={phase !== "hit"} onClick={showMines}>
        Show the mines
      </Button>
      <Button tone="primary" icon={again} shortcut="R" onClick={onRestart}>
        New board
      </Button>
    </Result>
  );
}
