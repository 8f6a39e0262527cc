import type { BrowserContext, Page } from "@playwright/test";

type Stored = Awaited<ReturnType<BrowserContext["storageState"]>>["origins"][number];

export async function storedBy(page: Page): Promise<Stored> {
  return (await page.context().storageState({ indexedDB: true })).origins[0];
}

/** The text of each save, by its key. */
export function savesIn({ localStorage, indexedDB }): Record<string, string> {
  return Object.fromEntries([
    ...localStorage.map(({ name, value }) => [name, value]),
    ...recordsOf(indexedDB, "saves").map(({ key, value }) => [key, value]),
  ]);
}

export function recordsOf(indexedDB, store: string) {
  return indexedDB.flatMap(({ stores }) => stores).find(({ name }) => name === store)?.records ?? [];
}
