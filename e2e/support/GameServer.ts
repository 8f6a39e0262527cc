import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { weekAround } from "../../src/games/world/rules/calendar.ts";

/** The built command, run as an operator would, on the embedded database in a folder of its own. */
export class GameServer {
  url = "";
  #weekEnd = Number.POSITIVE_INFINITY;
  readonly #data = mkdtempSync(join(tmpdir(), "underfoot-e2e-"));
  #process: ChildProcess | undefined;

  /** After a stop, it comes back at the same address. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(process.execPath, ["dist/cli.js", "--port", port, "--data", this.#data], {
      env: { ...process.env, DATABASE_URL: undefined },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        const address = /running at (\S+)\s/.exec(output)?.[1];
        if (address) resolve(address);
      });
      child.on("exit", (code) => reject(new Error(`The server ended with ${code} before it was ready.`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /** Tests know the first week's map, so none may run across a Monday. */
  async ensureRunning() {
    const untilMonday = weekAround(Date.now()).end - Date.now();
    if (untilMonday < 60_000) await sleep(untilMonday + 100);
    if (Date.now() >= this.#weekEnd) await this.remove();
    this.#weekEnd = weekAround(Date.now()).end;
    if (!this.#process) await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.#data, { recursive: true });
  }
}
