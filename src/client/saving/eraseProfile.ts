import { type BrowserDatabase, reportStorageFailure } from "./browserDatabase.ts";

/** Empties a store of every save whose key has the form `KIND/PROFILE/…`. */
export async function eraseProfile(
  database: BrowserDatabase | null,
  store: "saves" | "setAside",
  profile: string,
): Promise<void> {
  if (!database) return;
  try {
    const keys = (await database.getAllKeys(store)).filter((key) => key.split("/")[1] === profile);
    await Promise.all(keys.map((key) => database.delete(store, key)));
  } catch {
    reportStorageFailure();
  }
}
