import { type Codec, codecOf, type SaveFormat, writeSave } from "#kernel/saveFormat.ts";
import { createStore, type Store } from "../store.ts";
import { browserDatabase, reportStorageFailure } from "./browserDatabase.ts";
import { noteSaved } from "./persistence.ts";
import { setAside } from "./setAside.ts";

const ROOT = "underfoot/";

interface LocalValue<T> {
  format: SaveFormat<T>;
  initial: T;
  /** The fields that an open tab of version 0.1.0 drops as it writes. They are read from a copy that it leaves alone. */
  newFields?: readonly (keyof T)[];
}

/** One small value in localStorage, for what has to be known before the first paint. Other tabs follow it. */
export function openLocalValue<T>(name: string, { format, initial, newFields }: LocalValue<T>): Store<T> {
  const copyName = `whole/${name}`;
  function load(): T {
    const value = readLocal(name, format);
    const copy = newFields && readLocal(copyName, format);
    if (value && copy) for (const field of newFields) value[field] = copy[field];
    return value ?? initial;
  }
  const store = createStore(load());
  followLocal((changed) => (changed ?? name) === name && store.set(load()));
  return {
    ...store,
    set(value) {
      const text = writeSave(format, value);
      // First, since other tabs read both as they hear of the second. A stale copy would undo the change.
      if (newFields && !writeLocal(copyName, text)) removeLocal(copyName);
      writeLocal(name, text);
      store.set(value);
    },
  };
}

/** Undefined if there is none. One that cannot be read is set aside. */
export function readLocal<T>(name: string, format: SaveFormat<T> | Codec<T>): T | undefined {
  const key = ROOT + name;
  const text = withStorage((storage) => storage.getItem(key));
  if (!text) return undefined;
  const read = codecOf(format).read(text);
  if ("data" in read) return read.data;
  void browserDatabase().then(async (database) => {
    // Under its name where that says whose it is, so that it is shown to them alone and erased with them.
    const kept = await setAside(database, {
      key: name.startsWith("profile/") ? name : key,
      text,
      reason: read.reason,
    });
    if (!kept || read.unreadable === "newer") return;
    withStorage((storage) => storage.getItem(key) === text && storage.removeItem(key));
  });
  return undefined;
}

/** Answers whether it was stored. */
export function writeLocal(name: string, text: string): boolean {
  noteSaved();
  const isStored = withStorage((storage) => {
    storage.setItem(ROOT + name, text);
    return true;
  });
  return isStored ?? false;
}

export function removeLocal(name: string): void {
  withStorage((storage) => storage.removeItem(ROOT + name));
}

/** The names that begin with `prefix`. There are none where storage is blocked. */
export function localNames(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ROOT + prefix));
    return keys.map((key) => key.slice(ROOT.length));
  } catch {
    return [];
  }
}

/** Tells of other tabs' changes by name, or with no name if any may have changed. */
export function followLocal(listener: (name?: string) => void, signal?: AbortSignal): void {
  window.addEventListener("storage", ({ key }) => key?.startsWith(ROOT) && listener(key.slice(ROOT.length)), {
    signal,
  });
  // A page that Back brings out of the cache has heard nothing in the meantime.
  window.addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
}

// Even reading the `localStorage` property throws when storage is blocked.
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    reportStorageFailure();
    return undefined;
  }
}
