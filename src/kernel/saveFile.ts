import { findJsonFault } from "./jsonFault.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { readSave, type SaveFormat } from "./saveFormat.ts";
import { decodeText } from "./text.ts";

export const MAX_SAVE_FILE_BYTES = 2_000_000;

/** For asking before a file is read into memory. */
export function checkSaveFileSize(format: SaveFormat<unknown>, bytes: number): Refusal | undefined {
  if (bytes > MAX_SAVE_FILE_BYTES)
    return refuse("bad_file", `A ${format.name} file is at most ${MAX_SAVE_FILE_BYTES / 1e6} MB.`);
}

/** A save that was exported, in whatever encoding it has been kept since. */
export function readSaveFile<T>(format: SaveFormat<T>, bytes: Uint8Array): T | Refusal {
  const tooLarge = checkSaveFileSize(format, bytes.length);
  if (tooLarge) return tooLarge;
  const text = decodeText(bytes).trimEnd();
  const read = readSave(format, text.trimStart());
  if ("data" in read) return read.data;
  const fault = findJsonFault(text);
  const place = fault ? ` It goes wrong at line ${fault.line}, column ${fault.column}.` : "";
  return refuse("bad_file", read.reason + place);
}
