import { type BrowserDatabase, reportStorageFailure } from "./browserDatabase.ts";

/** Removes every save whose key has the form `KIND/PROFILE/…`, those set aside included. */
export async function eraseProfile(database: BrowserDatabase | null, profile: string): Promise<void> {
  if (!database) return;
  try {
    for (const store of ["saves", "setAside"] as const) {
      const keys = (await database.getAllKeys(store)).filter((key) => key.split("/")[1] === profile);
      await Promise.all(keys.map((key) => database.delete(store, key)));
    }
  } catch {
    reportStorageFailure();
  }
}
