import type { ReactNode } from "react";
import { Button } from "#client/design/Button.tsx";
import { formatCount, formatRecord, formatWait, ordinal } from "#client/format.ts";
import { usePart } from "#client/store.ts";
import { useTickAfter } from "#client/useTick.ts";
import { DAY_MS } from "#kernel/days.ts";
import { ofTier, tierAt } from "#mapmaking/worldMap.ts";
import type { World } from "../../data/world.ts";
import { tilePath } from "../paths.ts";
import { RivalName } from "../times/RivalName.tsx";
import { racesGhosts } from "../times/useGhost.ts";
import { useTileTimes } from "../times/useTileTimes.ts";
import styles from "./Featured.module.css";
import { ShareButton } from "./ShareButton.tsx";
import { Sun } from "./Sun.tsx";
import { useFeaturedTile, useStreak } from "./useFeatured.ts";

/** The tile of the day, for the map's page: a way in, or the player's time and a line to share. */
export function FeaturedCard({ world }: { world: World }): ReactNode {
  const { week, boards } = world;
  const tile = useFeaturedTile(world);
  const tier = tierAt(week.map, tile);
  const times = useTileTimes(world, tile);
  const streak = useStreak(world, tile);
  const board = usePart(boards.changes, () => boards.get({ weekId: week.id, tile }));
  if (tier === null) return null;

  const to = tilePath(week, tile);
  const [leader] = times?.times ?? [];
  const place = times?.you?.place ?? null;
  function actions(): ReactNode {
    if (board?.status === "won" && tier) {
      return (
        <>
          <Button to={to}>
            {formatRecord(board.elapsedMs)}
            {place && ` · ${ordinal(place.rank)}`}
          </Button>
          <ShareButton {...{ world, tile, tier, place, streak }} elapsedMs={board.elapsedMs} />
        </>
      );
    }
    if (board || !leader)
      return <Button to={to}>{board ? "Finish today's tile" : "Play today's tile"}</Button>;
    return (
      <Button to={to} onClick={() => racesGhosts.set(true)}>
        <span className={styles.rival}>
          Beat <RivalName player={leader.player} />
        </span>{" "}
        <span translate="no">{formatRecord(leader.elapsedMs)}</span>
      </Button>
    );
  }

  return (
    <section className={styles.card} aria-label="Tile of the day">
      <Sun world={world} tier={tier} />
      <div>
        <h2>Tile of the day</h2>
        <p>
          <b>{ofTier(week.tiers, tier).name}</b>
          {times && times.wonBy > 0 && ` · won by ${formatCount(times.wonBy)}`}
        </p>
        <p>
          <Streak days={streak} /> <TimeLeft clockOffsetMs={world.clockOffsetMs} /> left
        </p>
      </div>
      <div className={styles.actions}>{actions()}</div>
    </section>
  );
}

function Streak({ days }: { days: number }): ReactNode {
  return days > 0 && <b className={styles.streak}>{days}-day streak ·</b>;
}

function TimeLeft({ clockOffsetMs }: Pick<World, "clockOffsetMs">): ReactNode {
  const leftMs = DAY_MS - ((Date.now() + clockOffsetMs) % DAY_MS);
  useTickAfter(leftMs % 60_000 || 60_000);
  return formatWait(leftMs).replace(/ h .*/, " h");
}
