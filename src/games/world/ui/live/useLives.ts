import { useStore } from "#client/store.ts";
import { useTickAfter } from "#client/useTick.ts";
import type { WorldSettings } from "#protocol/world.ts";
import type { World } from "../../data/world.ts";
import { livesAt, nextLifeAt } from "../../rules/lives.ts";

/** The settings as last heard, which for a known player is at each sync. */
export function useSettings({ supplies, settings }: World): WorldSettings {
  useStore(supplies.changes);
  return supplies.held?.settings ?? settings;
}

/** Lives now, and when the next comes back by this device's clock. It renders again when one does. */
export function useLives(world: World): { count: number; nextAt: number | null } {
  const settings = useSettings(world);
  const lives = livesAt(Date.now(), world.supplies.held?.lives, settings);
  const nextAt = nextLifeAt(lives, settings);
  useTickAfter(nextAt === null ? null : nextAt - Date.now());
  return { count: lives.count, nextAt };
}
