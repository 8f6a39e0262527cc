import * as z from "zod/mini";
import { type Player, playerSchema } from "../../protocol/auth.ts";

/** Who this browser is, and so whose saves are in play. It is kept, so that it is known offline too. */
export const profilesSchema = z.object({
  player: z.nullable(playerSchema),
  /** Numbers the guest's profile. Each is handed to an account at most once, and then a fresh one begins. */
  guestNumber: z.int(),
  /** Guests' profiles whose saves an account has yet to take over. */
  bequests: z.array(
    z.object({
      profile: z.string(),
      heir: z.string(),
      /** The guest became this account, so what the server last said of the one is true of the other. */
      samePlayer: z.optional(z.boolean()),
    }),
  ),
  /** The player has signed out, and the server has yet to hear of it. */
  leaving: z.boolean(),
});
export type Profiles = z.infer<typeof profilesSchema>;

export const FIRST_VISIT: Profiles = { player: null, guestNumber: 0, bequests: [], leaving: false };

/** The name under which the current saves are kept. A guest's outlives their identity on the server. */
export function profileOf({ player, guestNumber }: Profiles): string {
  return player && !player.guest ? player.id : `guest-${guestNumber}`;
}

/** What follows from the server saying who this browser is. Tabs that hear it together come to the same. */
export function withPlayer(profiles: Profiles, player: Player | null): Profiles {
  const next = { ...profiles, player };
  const wasGuest = profiles.player?.guest ?? true;
  if (!wasGuest || !player || player.guest) return next;
  return {
    ...next,
    guestNumber: profiles.guestNumber + 1,
    bequests: [
      ...profiles.bequests,
      { profile: profileOf(profiles), heir: player.id, samePlayer: profiles.player?.id === player.id },
    ],
  };
}

/** A guest who leaves cannot come back, so their saves must not pass to the next one. */
export function signedOut(profiles: Profiles): Profiles {
  const guestNumber = profiles.guestNumber + (profiles.player?.guest ? 1 : 0);
  return { ...profiles, player: null, guestNumber, leaving: true };
}
