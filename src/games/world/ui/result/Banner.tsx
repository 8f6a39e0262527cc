import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import type { ShownStatistics } from "#board/play/PlaySession.ts";
import { signUpPath } from "#client/account/paths.ts";
import { usePlayer } from "#client/account/player.ts";
import { classes } from "#client/design/classes.ts";
import cloth from "#client/design/cloth.module.css";
import { formatCount, formatRecord, ordinal } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import { ofTier } from "#mapmaking/worldMap.ts";
import { MIN_RECORD_THREE_BV } from "#protocol/social.ts";
import type { OwnTime } from "#protocol/tiles.ts";
import type { TileProps } from "../tile/tileProps.ts";
import { RivalName } from "../times/RivalName.tsx";
import { formatGap, WHY_NO_PLACE } from "../times/wording.ts";
import styles from "./Banner.module.css";

interface BannerProps extends TileProps {
  title: string;
  statistics: ShownStatistics | null;
  /** Missing until the server has the win, and has said what it makes of it. */
  own: OwnTime | null | undefined;
}

/** A win's time, its place on the tile, and any record that it set. */
export function Banner({ world, tier, title, statistics, own }: BannerProps): ReactNode {
  const [figure, unit] = formatRecord(statistics?.elapsedMs ?? 0).split(" ");
  const leastThreeBV = ofTier(MIN_RECORD_THREE_BV, tier);
  const isTooLucky = own?.place && (statistics?.threeBV ?? leastThreeBV) < leastThreeBV;
  const saveState = useStore(world.outbox.state);
  const waiting = ["saved", "saving"].includes(saveState)
    ? "Checking your time…"
    : "Your win is kept here, and earns its points once it reaches the server.";
  return (
    <div className={classes(cloth.cloth, styles.banner)}>
      <h2>{title}</h2>
      <p className={styles.time} translate="no">
        {figure}
        {unit && <small> {unit}</small>}
      </p>
      {own ? <Standing own={own} /> : <p className={styles.note}>{waiting}</p>}
      {own?.best && <Ribbon best={own.best} tierName={ofTier(world.week.tiers, tier).name} />}
      {isTooLucky && <p className={styles.note}>A lucky board: a record needs a 3BV of {leastThreeBV}.</p>}
      {own?.place && !own.place.listed && <Unlisted />}
    </div>
  );
}

function Standing({ own: { verdict, place, rival, elapsedMs } }: { own: OwnTime }): ReactNode {
  if (!place) {
    const why =
      verdict && verdict !== "ranked" ? WHY_NO_PLACE[verdict] : "It was won before tiles had rankings.";
    return <p className={styles.note}>{why}</p>;
  }
  function gapTo(rivalMs: number): string {
    if (Math.floor(rivalMs / 10) === Math.floor(elapsedMs / 10)) return "level with";
    return `${formatGap(elapsedMs, rivalMs)} ${rivalMs < elapsedMs ? "behind" : "ahead of"}`;
  }
  return (
    <p className={styles.place}>
      <b>
        {ordinal(place.rank)} of {formatCount(place.of)}
      </b>
      ,{" "}
      {rival ? (
        <>
          {gapTo(rival.elapsedMs)} <RivalName player={rival.player} />
        </>
      ) : (
        "and the time to beat"
      )}
    </p>
  );
}

function Ribbon({ best, tierName }: { best: NonNullable<OwnTime["best"]>; tierName: string }): ReactNode {
  const { byMs, serverRecord } = best;
  const margin = byMs !== null && formatGap(Math.max(10, byMs), 0);
  const whose = serverRecord ? `The fastest ${tierName} on this server` : `Your fastest ${tierName} yet`;
  return (
    <>
      <p className={styles.ribbon} data-record={serverRecord}>
        <span>
          <b>{serverRecord ? "Server record" : "Personal best"}</b>{" "}
          {!serverRecord && margin && `by ${margin}`}
        </span>
      </p>
      <p className={styles.note}>
        {whose}
        {serverRecord && margin && `, and your best by ${margin}`}
      </p>
    </>
  );
}

function Unlisted(): ReactNode {
  const { pathname } = useLocation();
  return (
    <p className={styles.note}>
      {usePlayer()?.guest ? (
        <>
          <Link to={signUpPath(pathname)}>Create an account</Link> to take this place.
        </>
      ) : (
        "Only you see this place: you are hidden or unranked."
      )}
    </p>
  );
}
