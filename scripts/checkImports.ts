// Runs dependency-cruiser, and makes sure that it read the source: it passes happily on nothing.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import type { ICruiseResult } from "dependency-cruiser";

const cruise = spawnSync("depcruise src --output-type json", {
  shell: true,
  encoding: "utf8",
  maxBuffer: 2 ** 28,
});
if (!cruise.stdout) throw new Error(cruise.stderr);
const { modules, summary }: ICruiseResult = JSON.parse(cruise.stdout);

const read = new Set(modules.map(({ source }) => source));
const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => `src/${file.replaceAll("\\", "/")}`);
const faults = [
  ...sources.filter((file) => !read.has(file)).map((file) => `dependency-cruiser did not read ${file}`),
  ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`),
];

console.log(faults.join("\n") || `The imports of ${sources.length} modules follow the rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;
