import mapIcon from "icon:lucide/map";
import { type CSSProperties, type ReactNode, use, useMemo } from "react";
import { useNavigate } from "react-router";
import { Figures } from "#board/play/Figures.tsx";
import type { PlaySession } from "#board/play/PlaySession.ts";
import { ReviewButtons } from "#board/play/Result.tsx";
import { Button } from "#client/design/Button.tsx";
import { formatCount } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import { ofTier } from "#mapmaking/worldMap.ts";
import type { Person } from "#protocol/social.ts";
import { countLit, patchOf } from "../../rules/tiles.ts";
import { useAfterWin } from "../club/useAfterWin.ts";
import { FeaturedWin } from "../featured/FeaturedWin.tsx";
import { useFeaturedTile } from "../featured/useFeatured.ts";
import { GoalAfterWin } from "../goal/GoalAfterWin.tsx";
import { useHasEnded } from "../live/presence.ts";
import { useProgress } from "../live/useProgress.ts";
import { MAP_PATH } from "../paths.ts";
import { OpenRace } from "../people/OpenRace.tsx";
import { MapPicture } from "../picture/MapPicture.tsx";
import { TierChip } from "../picture/TierChip.tsx";
import { TileCount } from "../tile/TileCount.tsx";
import type { TileProps } from "../tile/tileProps.ts";
import { useTileTimes } from "../times/useTileTimes.ts";
import { Banner } from "./Banner.tsx";
import { BestTimes } from "./BestTimes.tsx";
import { Gains } from "./Gains.tsx";
import { useGains } from "./useGains.ts";
import styles from "./Win.module.css";

interface WinProps extends TileProps {
  session: PlaySession;
  onWatch(player: Person): Promise<void>;
}

/** A won tile's result, laid out around its board. */
export function Win({ session, onWatch, ...props }: WinProps): ReactNode {
  const { world, tile, tier } = props;
  const { week } = world;
  const { map } = week;
  const { statistics } = useStore(session.view);
  const elapsedMs = statistics?.elapsedMs ?? 0;
  const { stateOf, lit, total } = useProgress(world);
  const gains = useGains(props);
  const ended = useHasEnded(world) || gains.late;
  const times = useTileTimes(world, tile, { live: !ended });
  const isFeatured = useFeaturedTile(world) === tile && !ended;
  const navigate = useNavigate();

  const { title, goal, leadsToMap, clubFinished, next } = useAfterWin(world, tile, ended);
  const patch = useMemo(() => countLit(patchOf(map, tile), stateOf), [map, tile, stateOf]);
  // The first tile is about the picture alone.
  const hasGoals = !ended && (lit > 1 || goal.toGo === 0);
  useShortcuts({ n: () => next && void navigate(next.path) });

  return (
    <section
      className={styles.win}
      style={{ "--glass": ofTier(map.colors, tier) } as CSSProperties}
      aria-label="Result"
    >
      <Banner {...props} title={title} statistics={statistics} own={times?.you} />
      <div className={styles.light}>
        <div className={styles.window} aria-hidden>
          <MapPicture map={map} stateOf={stateOf} marked={tile} />
        </div>
        <div className={styles.count}>
          <p>
            <b>{formatCount(lit)}</b> of {formatCount(total)} tiles lit
          </p>
          {hasGoals && (
            <TileCount
              name="Patch"
              tip="A patch is touching tiles of one colour. Light them all to finish it."
              color={ofTier(map.colors, tier)}
              {...patch}
            />
          )}
        </div>
        <Gains {...props} {...gains} late={ended} />
        {isFeatured && <FeaturedWin {...props} elapsedMs={elapsedMs} place={times?.you?.place ?? null} />}
        {hasGoals && <GoalAfterWin goal={goal} tile={tile} />}
        <OpenRace />
      </div>
      <div className={styles.game}>
        {statistics && <Figures statistics={statistics} />}
        {use(ReviewButtons)}
      </div>
      <BestTimes {...props} times={times} onWatch={onWatch} />
      <div className={styles.onward}>
        {next && (
          <Button
            className={leadsToMap ? undefined : styles.lead}
            tone={leadsToMap ? "plain" : "primary"}
            shortcut="N"
            to={next.path}
          >
            <TierChip map={map} tier={next.tier} />
            <span className={styles.next}>
              Next tile <small>{next.reason ?? ofTier(week.tiers, next.tier).name}</small>
            </span>
          </Button>
        )}
        <Button
          className={leadsToMap ? styles.lead : undefined}
          tone={leadsToMap ? "primary" : "plain"}
          icon={mapIcon}
          shortcut="M"
          to={MAP_PATH}
        >
          {ended ? "This week's map" : clubFinished ? "See it light up" : "See the map"}
        </Button>
      </div>
    </section>
  );
}
