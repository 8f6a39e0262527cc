import { use, useEffect } from "react";
import { afterFrame } from "#client/device.ts";
import { lazyModule, whenFetchable } from "#client/lazy.ts";
import { useStore } from "#client/store.ts";

const late = lazyModule(() => import("./lateParts.ts"));
let loading: ReturnType<typeof late.load> | undefined;

function load(): NonNullable<typeof loading> {
  loading ??= late.load();
  return loading;
}

/** The parts that can come late. They are fetched once a screen is up, and waited for only once `needed`. */
export function useLateParts(needed: boolean): ReturnType<typeof late.get> {
  useEffect(() => afterFrame(() => whenFetchable(() => void load().catch(() => undefined))), []);
  return useStore(late) ?? (needed ? use(load()) : undefined);
}
