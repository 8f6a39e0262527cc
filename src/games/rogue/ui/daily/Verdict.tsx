import { type ReactNode, useMemo } from "react";
import { Link, useLocation } from "react-router";
import { signInPath, signUpPath } from "#client/account/paths.ts";
import { usePlayer } from "#client/account/player.ts";
import { formatPlace } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import type { DailyResult } from "#protocol/daily.ts";
import { rogue } from "../../content/game.ts";
import type { DailySender } from "../../data/DailySender.ts";
import type { SavedRun } from "../../data/savedRun.ts";
import type { DailySyncState } from "../../data/syncState.ts";
import { playDaily } from "../../rules/daily.ts";
import { isOver } from "../../rules/state.ts";

/** How a run ended, without waiting for the server to agree. */
export function useResult(run: SavedRun | undefined): DailyResult | null {
  return useMemo(() => {
    const played = run && isOver(run.state) && playDaily(rogue, run);
    return played && "result" in played ? played.result : null;
  }, [run]);
}

/** What the server made of a finished run, or why it has yet to say. */
export function Verdict({
  sender,
  syncState,
}: {
  sender: DailySender;
  syncState: DailySyncState;
}): ReactNode {
  const player = usePlayer();
  const { pathname } = useLocation();
  const isOffline = useStore(sender.outbox.state) === "offline";
  const refusal = useStore(sender.outbox.refusals)[syncState.runId];

  function verdict(): ReactNode {
    if (syncState.place) return formatPlace(syncState.place) + (isOffline ? ", when last online" : "");
    if (refusal) return `Not ranked. ${refusal.message}`;
    if (player?.id !== syncState.playerId) {
      return (
        <>
          <Link to={signInPath(pathname)}>Sign in</Link> to have this run ranked.
        </>
      );
    }
    if (!syncState.result)
      return isOffline ? "Offline. It is kept, and will be sent when it can be." : "Checking your run…";
    if (!player.guest) return "Saved to your profile, with no rank.";
    return (
      <>
        <Link to={signUpPath(pathname)}>Sign up</Link> to have this run ranked.
      </>
    );
  }
  return <span role="status">{verdict()}</span>;
}
