import { spawnSync } from "node:child_process";

// Playwright's runner brings the server, the browser and the ways of playing that the browser tests have.
const runner = ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)];
const alone = ["--project=benchmarks", "--workers=1", "--reporter=dot"];
process.exitCode = spawnSync(process.execPath, [...runner, ...alone], { stdio: "inherit" }).status ?? 1;
