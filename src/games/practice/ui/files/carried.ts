import * as z from "zod/mini";
import { type BoardFile, readBoardFile } from "../../../../minefield/files/boardFile.ts";

const carriedSchema = z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) });

/** An opened file travels in the history entry, as its name and bytes, so it outlasts a reload. */
export function readCarried(state: unknown): { name: string; file: BoardFile } | null {
  const { data } = carriedSchema.safeParse(state);
  if (!data) return null;
  const file = readBoardFile(data.bytes);
  return "refused" in file ? null : { name: data.name, file };
}
