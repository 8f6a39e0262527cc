import * as z from "zod/mini";
import {
  type BoardFile,
  type FileContent,
  readBoardFile,
  writeBoardFile,
} from "../../../../minefield/files/boardFile.ts";

// An opened file travels in the history entry, so it outlasts a reload. It is in its own format, and needs no version.
const carriedSchema = z.object({
  name: z.string(),
  content: z.union([z.string(), z.instanceof(Uint8Array)]),
});

/** It is written afresh, because most of a recorded replay is mouse movement. */
export function carry(name: string, file: FileContent): z.infer<typeof carriedSchema> {
  return { name, content: writeBoardFile(file) };
}

export function readCarried(state: unknown): { name: string; file: BoardFile } | null {
  const { data } = carriedSchema.safeParse(state);
  if (!data) return null;
  const { name, content } = data;
  const file = readBoardFile(typeof content === "string" ? new TextEncoder().encode(content) : content);
  return "refused" in file ? null : { name, file };
}
