// A process that tries to lock a folder when told to, answers whether it won, and stays alive.
import { tryLockFolder } from "../embedded/folderLock.ts";

process.on("message", async (folder: string) => {
  process.send?.((await tryLockFolder(folder)) !== undefined);
});
process.send?.("ready");
