import locate from "icon:lucide/locate-fixed";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { signUpPath } from "#client/account/paths.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Button, IconButton } from "#client/design/Button.tsx";
import { formatPlace, ordinal } from "#client/format.ts";
import type { Leaderboard, LeaderboardQuery } from "#protocol/social.ts";
import { boardAddress } from "./address.ts";
import styles from "./OwnPlace.module.css";
import { Score } from "./Score.tsx";

interface OwnPlaceProps {
  query: LeaderboardQuery;
  board: Leaderboard;
  you: NonNullable<Leaderboard["you"]>;
}

/** The player's own rank, in sight on every page. */
export function OwnPlace({ query, board, you }: OwnPlaceProps): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const guest = you.player.username === null;
  const elsewhere = you.listed && !board.entries.some(({ player }) => player.id === you.player.id);
  const unlisted = guest ? `You would be ${ordinal(you.rank)}` : "You are not ranked";
  const reason = guest ? "Guests are not ranked" : "An admin has taken you off the boards";
  return (
    <section className={styles.own} aria-label="Your place">
      <Avatar player={you.player} />
      <p>
        <small>{you.listed ? "Your place" : reason}</small> <b>{you.listed ? formatPlace(you) : unlisted}</b>
      </p>
      {guest && (
        <Button tone="primary" to={signUpPath(pathname + search)}>
          Sign up
        </Button>
      )}
      {elsewhere && (
        <IconButton
          icon={locate}
          label="Find me"
          onClick={() => navigate(boardAddress({ ...query, page: "mine" }), { replace: true })}
        />
      )}
      <Score entry={you} tier={query.tier} />
    </section>
  );
}
