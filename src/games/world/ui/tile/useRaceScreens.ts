import { lazyModule, useOptionalModule } from "#client/lazy.ts";

const screens = lazyModule(() => import("./raceScreens.ts"));

/** Ghosts and the full result, which a first click does not need. If they never come, the game goes on without. */
export function useRaceScreens(): ReturnType<typeof screens.get> {
  return useOptionalModule(screens);
}
