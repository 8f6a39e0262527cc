import { expect, test } from "vitest";
import { checkPicture } from "./header.ts";

function gifHeader(width, height) {
  const bytes = Buffer.from("GIF89a\0\0\0\0");
  bytes.writeUInt16LE(width, 6);
  bytes.writeUInt16LE(height, 8);
  return bytes;
}

test("a picture is judged by its header alone", () => {
  expect(checkPicture(gifHeader(10_000, 5000))).toBeUndefined();
  expect(checkPicture(gifHeader(10_000, 5001)).reason).toMatch(
    "10000×5001 pixels, and the limit is 50 megapixels",
  );
  expect(checkPicture(gifHeader(1, 32_768)).reason).toMatch("the limit is 32767 on a side");
  for (const junk of ["", "GIF", "%PDF-1.7", "<svg/>"])
    expect(checkPicture(Buffer.from(junk)).reason).toMatch("not a PNG, JPEG, WebP or GIF");
});
