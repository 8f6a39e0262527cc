import type { FileContent } from "../../../../minefield/files/boardFile.ts";

/** A history entry can outlast a deploy, so this goes up whenever `FileContent` changes. */
const VERSION = 1;

interface Carried {
  version: number;
  name: string;
  file: FileContent;
}

/** An opened file travels in the history entry, so it outlasts a reload and is never parsed again. */
export function carry(name: string, file: FileContent): Carried {
  return { version: VERSION, name, file };
}

export function readCarried(state: unknown): Carried | null {
  const carried = state as Carried | null;
  return carried?.version === VERSION ? carried : null;
}
