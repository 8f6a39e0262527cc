import type { Refusal } from "../../../kernel/refusal.ts";
import { MAX_MAP_FILE_BYTES, type MapReading, NOT_TEXT, readMapText } from "../../../mapmaking/mapText.ts";
import { checkPictureBytes, isPicture, NOT_A_PICTURE } from "../../../mapmaking/picture/header.ts";
import { tidyName, UNTITLED } from "../../../mapmaking/worldMap.ts";

/** `red_fox.png` makes a map called "Red fox". */
export function nameAfter(file: File): string {
  const words = file.name.replace(/\.\w{1,5}$/, "").replace(/[_-]+/g, " ");
  return tidyName(words.replace(/^./u, (first) => first.toUpperCase())) || UNTITLED;
}

/** Reads a map's text, or says that the file is for the worker. Its content decides, and then its type. */
export async function readFile(file: File): Promise<"picture" | MapReading | Refusal> {
  const head = new Uint8Array(await file.slice(0, MAX_MAP_FILE_BYTES + 1).arrayBuffer());
  if (isPicture(head) || file.type.startsWith("image/")) return checkPictureBytes(file.size) ?? "picture";
  if (file.size > MAX_MAP_FILE_BYTES && !file.type.startsWith("text/")) return NOT_A_PICTURE;
  const read = readMapText(head, nameAfter(file));
  return read === NOT_TEXT ? NOT_A_PICTURE : read;
}
