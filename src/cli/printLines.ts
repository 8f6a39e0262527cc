import { pipeline } from "node:stream/promises";

/** Prints lines as they are made. When the reader has had enough, as `head` does, no more are asked for. */
export async function printLines(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
  async function* withLineEnds(): AsyncGenerator<string> {
    for await (const line of lines) yield `${line}\n`;
  }
  try {
    await pipeline(withLineEnds, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}
