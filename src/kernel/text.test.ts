import { expect, test } from "vitest";
import { decodeText } from "./text.ts";

const TEXT = "seed: café";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(TEXT, "utf16le")],
  ["UTF-16 with a BOM", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(TEXT, "utf16le").swap16()],
  ["big-endian UTF-16 with a BOM", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["a legacy code page", Buffer.from(TEXT, "latin1")],
])("%s reads the same", (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
