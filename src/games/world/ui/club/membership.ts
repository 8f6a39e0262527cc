import { usePlayer } from "#client/account/player.ts";
import { api } from "#client/api/api.ts";
import { usePoll } from "#client/api/usePoll.ts";
import { createStore, useStore } from "#client/store.ts";
import type { Player } from "#protocol/auth.ts";
import type { Membership } from "#protocol/club.ts";
import { GET_MEMBERSHIP } from "#protocol/routes/club.ts";
import { requestTo } from "#protocol/routes/route.ts";
import type { World } from "../../data/world.ts";

const EVERY_MS = 60_000;

// It outlives the screen, so that coming back from a board shows it at once.
const latest = createStore<(Membership & { playerId: string }) | null>(null);
/** Counts this tab's own changes, so that an answer from before one cannot undo it. */
let changes = 0;

/** Keeps the player's membership fresh. One screen calls it, and its parts call `useMembership`. */
export function useMembershipPoll({ week, outbox, goal }: World): void {
  const player = usePlayer();
  const isSaved = useStore(outbox.state) === "saved";
  async function ask(): Promise<void> {
    if (!player) return;
    const changesBefore = changes;
    const heard = await api.requestAs(player, requestTo(GET_MEMBERSHIP));
    if (changes === changesBefore) latest.set({ ...heard, playerId: player.id });
    goal.notePace(heard.pace);
  }
  usePoll(ask, EVERY_MS, `${player?.id}/${week.id}/${isSaved}`);
}

/** Null for a visitor, and until the server has answered for this player and week. */
export function useMembership({ week }: World): Membership | null {
  const player = usePlayer();
  const known = useStore(latest);
  return known?.weekId === week.id && known.playerId === player?.id ? known : null;
}

/** Takes in something that the server has just been told. */
export function changeMembership(player: Player, change: Partial<Membership>): void {
  const known = latest.get();
  if (known?.playerId !== player.id) return;
  changes++;
  latest.set({ ...known, ...change });
}
