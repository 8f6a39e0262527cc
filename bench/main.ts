import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";

const SUITES = readdirSync("bench", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "support")
  .map((entry) => entry.name);

const [suite, ...flags] = process.argv.slice(2);
if (suite !== undefined && !SUITES.includes(suite)) {
  console.error(`Usage: npm run bench [-- ${SUITES.join("|")} [FLAGS]]`);
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${availableParallelism()} × ${cpus()[0]?.model}, ${memory}, Node.js ${process.versions.node}`);

// Each suite has a process of its own, so that none is measured in another's heap.
for (const name of suite ? [suite] : SUITES) {
  const command = ["--import", "tsx", `bench/${name}/main.ts`, ...flags];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
