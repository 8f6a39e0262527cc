import pencil from "icon:lucide/pencil";
import type { CSSProperties, ReactNode } from "react";
import { signUpPath } from "#client/account/paths.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { lookOf, tintOf } from "#client/avatar/figures.ts";
import { Button } from "#client/design/Button.tsx";
import { FigureList } from "#client/design/FigureList.tsx";
import { Explained } from "#client/design/Tooltip.tsx";
import { formatCount, formatDay, formatPlace } from "#client/format.ts";
import type { Profile } from "#protocol/social.ts";
import styles from "./Hero.module.css";

/** `40 s`, `12 min`, `3 h 5 min`. */
function formatSpan(ms: number): string {
  if (ms < 60_000) return `${Math.floor(ms / 1000)} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${formatCount(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

const TIPS = {
  Points: "From every week, for tiles cleared and tiles illuminated.",
  "Tiles cleared": "Won by play. An illuminated tile does not count.",
  "First clears": "Tiles cleared before anyone else had cleared them.",
  "Weeks played": "Weeks with at least one tile lit.",
  "Weeks in a row": "The longest run of weeks with a tile lit in each.",
  "Time on wins": "The times of all cleared boards, added up.",
};

function standingOf({ player, allTime, ranked }: Profile): { text: string; tip: string } {
  if (allTime)
    return { text: `All time: ${formatPlace(allTime)}`, tip: "By the points of all weeks together." };
  if (player.username === null)
    return { text: "Guests are not ranked", tip: "Sign up, and your points take their place." };
  if (ranked) return { text: "No points yet", tip: "One cleared tile earns a rank." };
  return { text: "Not ranked", tip: "An admin has taken this player off the leaderboards." };
}

/** Who a player is, and their headline figures. */
export function Hero({ profile, own }: { profile: Profile; own: boolean }): ReactNode {
  const { player, joinedAt, statistics } = profile;
  const guest = player.username === null;
  const figures = {
    Points: formatCount(statistics.points),
    "Tiles cleared": formatCount(statistics.tilesWon),
    "First clears": formatCount(statistics.firstClears),
    "Weeks played": formatCount(statistics.weeksPlayed),
    "Weeks in a row": formatCount(statistics.weekStreak),
    "Time on wins": formatSpan(statistics.winningMs),
  };
  const standing = standingOf(profile);
  return (
    <section className={styles.hero} style={{ "--tint": tintOf(lookOf(player).color) } as CSSProperties}>
      <header>
        <Avatar player={player} />
        <div className={styles.names}>
          <h2>
            <bdi translate="no">{player.displayName ?? player.username ?? "Guest"}</bdi>
          </h2>
          <p>
            {guest ? "Only you can see this page" : `@${player.username} · joined ${formatDay(joinedAt)}`}
          </p>
          <b>
            <Explained tip={standing.tip}>{standing.text}</Explained>
          </b>
        </div>
        {own && (
          <Button
            tone={guest ? "primary" : "plain"}
            icon={guest ? undefined : pencil}
            to={guest ? signUpPath("/u") : "/account"}
          >
            {guest ? "Sign up to keep it" : "Edit"}
          </Button>
        )}
      </header>
      <FigureList figures={figures} tips={TIPS} columns={6} />
    </section>
  );
}
