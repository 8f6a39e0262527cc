import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chancesOf, drawnPosition } from "./testing/positions.ts";

const corpus = process.env.UNDERFOOT_CORPUS;

test("the chances match those that other solvers gave for the corpus", ({ skip }) => {
  if (!corpus) return skip("UNDERFOOT_CORPUS is not set");
  const folder = join(corpus, "positions");
  const wordsOf = (name: string) => readFileSync(join(folder, name), "utf8").trim().split(/\s+/);
  const names = readdirSync(folder).filter((name) => name.endsWith(".mine"));
  expect(names).not.toEqual([]);

  for (const name of names) {
    const [header, ...rows] = wordsOf(name);
    const position = drawnPosition(rows.join(" ").replace(/[HFIO]/g, "."), Number(header.split("x")[2]));
    const expected = wordsOf(name.replace(/mine$/, "txt")).map((word) => expect.closeTo(Number(word), 6));
    expect(chancesOf(position), name).toEqual(expected);
  }
});
