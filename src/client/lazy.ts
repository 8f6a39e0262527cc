// Code that is fetched after the first screen: `lazyScreen` if the player has to wait for it, and `lazyModule` if not.
import { type ComponentType, type LazyExoticComponent, lazy, useEffect, useEffectEvent } from "react";
import { refuse } from "#kernel/refusal.ts";
import { toast } from "./design/toasts.ts";
import { createStore, type Store, useStore } from "./store.ts";

/** For a file that cannot be opened, because the code that reads it did not arrive. */
export const NO_READER = refuse(
  "unreadable",
  "The reader could not be fetched. Reload the page when you are online.",
);

interface Loadable<Module = unknown> {
  load(): Promise<Module>;
}

type LazyModule<Module> = Store<Module | undefined> & Loadable<Module>;

/** Suspends until its code has come, and throws to the crash screen if that fails. `load` fetches it ahead of need. */
export function lazyScreen<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> & Loadable {
  return Object.assign(lazy(load), { load });
}

/** A store that holds the module once `load` has fetched it. Nothing suspends, so the screen around it plays on. */
export function lazyModule<Module>(fetchModule: () => Promise<Module>): LazyModule<Module> {
  const store = createStore<Module | undefined>(undefined);
  async function load(): Promise<Module> {
    const module = store.get() ?? (await fetchModule());
    store.set(module);
    return module;
  }
  return { ...store, load };
}

/** For loading ahead of need. A browser remembers a script that failed to load, so none is tried while offline. */
export function whenFetchable(load: () => void): void {
  if (navigator.onLine || navigator.serviceWorker?.controller) load();
  else window.addEventListener("online", load, { once: true });
}

/** Undefined until the module has come. If it never does, the screen goes on without. */
export function useOptionalModule<Module>(module: LazyModule<Module>): Module | undefined {
  useEffect(() => whenFetchable(() => void module.load().catch(() => undefined)), [module]);
  return useStore(module);
}

/** For something that the player has asked to open. If its module cannot be fetched, they are told, and it closes. */
export function useNeededModule<Module>(module: LazyModule<Module>, close: () => void): Module | undefined {
  const giveUp = useEffectEvent(() => {
    toast("That could not be fetched. Reload the page when you are online.", "warning");
    close();
  });
  useEffect(() => {
    module.load().catch(() => giveUp());
  }, [module]);
  return useStore(module);
}
