import { crc32, deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** `draw` runs in the page, so it sees nothing of the test but `given`. The name's ending picks the format. */
export async function drawn(
  page: Page,
  { name, width, height, given }: { name: string; width: number; height: number; given?: unknown },
  draw: (context: CanvasRenderingContext2D, given) => void,
): Promise<Upload> {
  const mimeType = `image/${name.split(".").at(-1)}`;
  const address: string = await page.evaluate(`{
    const canvas = Object.assign(document.createElement("canvas"), ${JSON.stringify({ width, height })});
    (${draw})(canvas.getContext("2d"), ${JSON.stringify(given)});
    canvas.toDataURL("${mimeType}", 0.9);
  }`);
  return { name, mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Marks a JPEG as a phone held upright does: its pixels are to be turned a quarter clockwise. */
export function turned(jpeg: Upload): Upload {
  const exif = Buffer.from(
    "ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00060000 00000000".replaceAll(" ", ""),
    "hex",
  );
  return { ...jpeg, buffer: Buffer.concat([jpeg.buffer.subarray(0, 2), exif, jpeg.buffer.subarray(2)]) };
}

/** A PNG with one channel, which a canvas cannot write. With no `greyAt` it has a header and no pixels. */
export function greyPng(width: number, height: number, greyAt?: (x: number, y: number) => number): Upload {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  const rows = Array.from({ length: greyAt ? height : 0 }, (_, y) =>
    Buffer.from([0, ...Array.from({ length: width }, (_, x) => greyAt(x, y))]),
  );
  const buffer = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", word(width), word(height), Buffer.from([8, 0, 0, 0, 0])),
    ...(greyAt ? chunk("IDAT", deflateSync(Buffer.concat(rows))) : []),
    ...chunk("IEND"),
  ]);
  return { name: "grey.png", mimeType: "image/png", buffer };
}

/** Two frames of three pixels: transparent, red, red; and then all red. */
export function animatedGif(): Upload {
  // Codes of eight bits, between one that clears the table and one that ends it, need no compression.
  const frame = (pixels) => `21f90401 0a0000 00 2c 0000 0000 0300 0100 00 07 05 80${pixels}81 00`;
  const hex = `474946383961 0300 0100 80 00 00 000000 ff0000 ${frame("000101")} ${frame("010101")} 3b`;
  return { name: "blink.gif", mimeType: "image/gif", buffer: Buffer.from(hex.replaceAll(" ", ""), "hex") };
}
