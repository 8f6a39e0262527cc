import { useSyncExternalStore } from "react";
import type { Player } from "#protocol/auth.ts";
import { openLocalValue } from "../storage/localValue.ts";
import { FIRST_VISIT, type Profiles, profilesSchema } from "./profiles.ts";

export const profiles = openLocalValue("profiles", {
  format: { name: "list of profiles", schema: profilesSchema, migrations: [] },
  initial: FIRST_VISIT,
  newFields: ["lostSession", "missingAccount", "retryKey", "deletion"],
});

/** The guest or account that this browser was last known to be, in any tab. Null before the first save. */
export function usePlayer(): Player | null {
  return useSyncExternalStore(profiles.subscribe, () => profiles.get().player);
}

/** The account that was signed out from elsewhere, while its saves are still in play. */
export function useLostSession(): Profiles["lostSession"] {
  return useSyncExternalStore(profiles.subscribe, () => profiles.get().lostSession);
}
