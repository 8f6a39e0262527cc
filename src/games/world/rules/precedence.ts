import { continuesLog } from "../../../minefield/moveLog.ts";
import type { BoardWrite, StoredBoard } from "../../../protocol/world.ts";

/**
 * Whether a checked write replaces the stored board of its tile. A win always counts and is never undone.
 * Otherwise the higher attempt stands. Within one attempt the stored revision stands unless the write
 * carries on from it, so no device can take back a move, a fatal one least of all.
 */
export function replaces(write: BoardWrite, stored: StoredBoard): boolean {
  if (stored.status === "won") return false;
  if (write.status === "won") return true;
  if (write.attempt !== stored.attempt) return write.attempt > stored.attempt;
  if (write.log === stored.log) return write.baseRevision >= stored.revision;
  return continuesLog(write.log, stored.log);
}
