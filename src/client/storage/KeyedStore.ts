import { type Codec, codecOf, type SaveFormat } from "#kernel/saveFormat.ts";
import { createStore, type Store } from "../store.ts";
import { type BrowserDatabase, reportStorageFailure, storageWorks } from "./browserDatabase.ts";
import { noteSaved } from "./persistence.ts";
import { setAside } from "./setAside.ts";

const RETRY_MS = 3000;

export interface Change {
  key: string;
  /** Null when the save was deleted. */
  text: string | null;
}

export function keysFrom(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function channelOf(database: BrowserDatabase, name: string): BroadcastChannel {
  return new BroadcastChannel(`${database.name}/${name}`);
}

/** Tells the open stores of that name, in every tab, of changes that were written without them. */
export function announceChanges(database: BrowserDatabase, name: string, changes: Change[]): void {
  const channel = channelOf(database, name);
  for (const change of changes) channel.postMessage(change);
  channel.close();
}

export interface SavesByKey<T> {
  /** Counts changes, from this tab or another, for screens to follow. */
  readonly changes: Store<number>;
  get(key: string): T | undefined;
  entries(): [string, T][];
  set(key: string, save: T): void;
  delete(key: string): void;
  /** Whether every change so far has reached the disk. */
  isWritten(): Promise<boolean>;
  /** Stops following other tabs. Nothing may be changed afterwards. */
  close(): void;
}

/**
 * Saves of one format, by key. Reads come from memory and writes go straight on to IndexedDB and to other
 * tabs, so nobody waits for the disk. If the disk fails, play goes on, and the writes are tried until they work.
 */
export class KeyedStore<T> implements SavesByKey<T> {
  readonly changes = createStore(0);

  readonly #database: BrowserDatabase;
  readonly #prefix: string;
  readonly #codec: Codec<T>;
  readonly #saves = new Map<string, T>();
  readonly #otherTabs: BroadcastChannel;
  /** The latest change to each key, until the disk is known to hold it. */
  readonly #unwritten = new Map<string, Change>();
  /** The changes so far, while `batch` runs. */
  #batch: Change[] | undefined;
  /** A store that could not be read never writes, or a new game would replace a save that it has not seen. */
  #isLoaded = false;
  #writing: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #announcing: ReturnType<typeof setTimeout> | undefined;

  static async open<T>(
    database: BrowserDatabase,
    name: string,
    format: SaveFormat<T> | Codec<T>,
  ): Promise<KeyedStore<T>> {
    const store = new KeyedStore(database, name, codecOf(format));
    await store.#load().catch(() => {
      database.hasUnreadSaves = true;
      reportStorageFailure();
    });
    return store;
  }

  private constructor(database: BrowserDatabase, name: string, codec: Codec<T>) {
    this.#database = database;
    this.#prefix = `${name}/`;
    this.#codec = codec;
    this.#otherTabs = channelOf(database, name);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<Change>) => this.#hear(data);
  }

  get(key: string): T | undefined {
    return this.#saves.get(key);
  }

  entries(): [string, T][] {
    return [...this.#saves];
  }

  set(key: string, save: T): void {
    const text = this.#codec.write(save);
    this.#saves.set(key, save);
    this.#publish([{ key, text }]);
  }

  delete(key: string): void {
    if (this.#saves.delete(key)) this.#publish([{ key, text: null }]);
  }

  /** Makes many changes with one transaction, and one call to each listener. */
  batch(change: () => void): void {
    const changes: Change[] = [];
    const outer = this.#batch;
    this.#batch = changes;
    try {
      change();
    } finally {
      this.#batch = outer;
      if (changes.length > 0) this.#publish(changes);
    }
  }

  async isWritten(): Promise<boolean> {
    // A change that is made in the meantime is waited for too, or it would pass for a failure.
    for (let awaited: Promise<void> | undefined; awaited !== this.#writing; ) {
      awaited = this.#writing;
      await awaited;
    }
    return this.#unwritten.size === 0;
  }

  close(): void {
    this.#otherTabs.close();
  }

  /** Takes a save out of play without destroying it. */
  async setAside(key: string, reason: string): Promise<void> {
    const save = this.get(key);
    if (save === undefined) return;
    const text = this.#codec.write(save);
    const kept = await setAside(this.#database, { key: this.#prefix + key, text, reason });
    if (kept && this.get(key) === save) this.delete(key);
  }

  /** The same for many, which are kept under `name` as one JSON object, by key. */
  async setAsideTogether(name: string, keys: ReadonlySet<string>, reason: string): Promise<void> {
    const saves = this.entries().filter(([key]) => keys.has(key));
    const text = `{${saves.map(([key, save]) => `${JSON.stringify(key)}:${this.#codec.write(save)}`).join()}}`;
    if (saves.length === 0 || !(await setAside(this.#database, { key: this.#prefix + name, text, reason })))
      return;
    this.batch(() => {
      for (const [key, save] of saves) if (this.get(key) === save) this.delete(key);
    });
  }

  async #load(): Promise<void> {
    const [keys, texts] = await this.#database.use((connection) => {
      const range = keysFrom(this.#prefix);
      const { store, done } = connection.transaction("saves");
      return Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    });
    this.#isLoaded = true;

    for (const [index, storedKey] of keys.entries()) {
      const key = storedKey.slice(this.#prefix.length);
      const text = String(texts[index]);
      const read = this.#codec.read(text);
      // What another tab announced during the read is newer than what was read.
      if (this.#saves.has(key)) continue;
      if ("data" in read) {
        this.#saves.set(key, read.data);
        continue;
      }
      const kept = await setAside(this.#database, { key: storedKey, text, reason: read.reason });
      // A newer version of the game will look for its save where it left it.
      if (kept && read.unreadable === "damaged") this.#publish([{ key, text: null }]);
    }
  }

  #publish(changes: Change[]): void {
    for (const change of changes) {
      if (this.#batch) this.#batch.push(change);
      else {
        this.#otherTabs.postMessage(change);
        this.#unwritten.set(change.key, change);
      }
    }
    if (this.#batch) return;
    if (this.#isLoaded) this.#writing = this.#write(this.#retry ? [...this.#unwritten.values()] : changes);
    this.#announce();
  }

  async #write(changes: Change[], isQuiet = false): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    // A write that is tried again must not undo a later one, from this tab or another.
    const stillDue = (): Change[] => changes.filter((change) => this.#unwritten.get(change.key) === change);
    try {
      await this.#database.use((connection) => {
        const transaction = connection.transaction("saves", "readwrite");
        const { store, done } = transaction;
        const requests = stillDue().map(({ key, text }) =>
          text === null ? store.delete(this.#prefix + key) : store.put(text, this.#prefix + key),
        );
        // Committing now, without waiting for the requests to come back, lets the write outlive a reload.
        transaction.commit();
        return Promise.all([...requests, done]);
      });
      for (const { key } of stillDue()) this.#unwritten.delete(key);
      storageWorks.set(true);
      noteSaved();
    } catch {
      if (!isQuiet) reportStorageFailure();
      this.#retry ??= setTimeout(() => this.#write([...this.#unwritten.values()], true), RETRY_MS);
    }
  }

  #hear({ key, text }: Change): void {
    const read = text === null ? undefined : this.#codec.read(text);
    if (!read) this.#saves.delete(key);
    else if ("data" in read) this.#saves.set(key, read.data);
    else if (text !== null && read.unreadable === "newer") {
      // As at a load: this tab must not play on from an older save, and write over the only copy of the newer.
      this.#saves.delete(key);
      void setAside(this.#database, { key: this.#prefix + key, text, reason: read.reason });
    } else return;
    this.#unwritten.delete(key);
    // Another tab's batch arrives one change at a time, and a listener may read every save.
    this.#announcing ??= setTimeout(() => {
      this.#announcing = undefined;
      this.#announce();
    });
  }

  #announce(): void {
    this.changes.set(this.changes.get() + 1);
  }
}
