import { lazyModule, useOptionalModule } from "#client/lazy.ts";

const lateParts = lazyModule(() => import("./lateParts.ts"));

/** Undefined until they have come. The map plays without them. */
export function useLateParts(): ReturnType<typeof lateParts.get> {
  return useOptionalModule(lateParts);
}
