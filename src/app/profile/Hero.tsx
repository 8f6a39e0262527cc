import pencil from "icon:lucide/pencil";
import type { CSSProperties, ReactNode } from "react";
import { Avatar } from "../../client/avatar/Avatar.tsx";
import { lookOf, tintOf } from "../../client/avatar/figures.ts";
import { Button } from "../../client/design/Button.tsx";
import { FigureList } from "../../client/design/FigureList.tsx";
import { formatCount, formatDay, formatPlace } from "../../client/ranks.ts";
import type { Profile } from "../../protocol/social.ts";
import styles from "./Hero.module.css";

/** `40 s`, `12 min`, `3 h 5 min`. */
function formatSpan(ms: number): string {
  if (ms < 60_000) return `${Math.floor(ms / 1000)} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${formatCount(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** Who a player is, and their headline figures. */
export function Hero({ profile, own }: { profile: Profile; own: boolean }): ReactNode {
  const { player, joinedAt, allTime, ranked, statistics } = profile;
  const guest = player.username === null;
  const figures = {
    Points: formatCount(statistics.points),
    "Tiles cleared": formatCount(statistics.tilesWon),
    "First clears": formatCount(statistics.firstClears),
    "Weeks played": formatCount(statistics.weeksPlayed),
    "Weeks in a row": formatCount(statistics.weekStreak),
    "Time on wins": formatSpan(statistics.winningMs),
  };
  const unplaced = guest ? "Guests are not ranked" : ranked ? "No points yet" : "Not ranked";
  return (
    <section className={styles.hero} style={{ "--tint": tintOf(lookOf(player).color) } as CSSProperties}>
      <header>
        <Avatar player={player} />
        <div className={styles.names}>
          <h2>
            <bdi>{player.displayName ?? player.username ?? "Guest"}</bdi>
          </h2>
          <p>
            {guest ? "Only you can see this page" : `@${player.username} · joined ${formatDay(joinedAt)}`}
          </p>
          <b>{allTime ? `All time: ${formatPlace(allTime)}` : unplaced}</b>
        </div>
        {own && (
          <Button
            tone={guest ? "primary" : "plain"}
            icon={guest ? undefined : pencil}
            to={guest ? "/account?returnTo=/u" : "/account"}
          >
            {guest ? "Sign up to keep it" : "Edit"}
          </Button>
        )}
      </header>
      <FigureList figures={figures} columns={6} />
    </section>
  );
}
