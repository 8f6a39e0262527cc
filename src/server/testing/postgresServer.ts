import { execFile, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** The folder that holds PostgreSQL's server programs, if they are installed. */
export function findPostgresBinaries(): string | undefined {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const candidates = [
    ...(process.env.PATH ?? "").split(delimiter),
    outputOf("pg_config", "--bindir"),
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  return candidates.find(
    (folder) => folder && ["initdb", "postgres"].every((program) => existsSync(join(folder, program))),
  );
}

export interface PostgresServer {
  url: string;
  /** Ends the server by a signal, SIGINT for a shutdown or SIGQUIT for a crash, and starts it again after `meanwhile`. */
  restart(signal: NodeJS.Signals, meanwhile: () => Promise<unknown>): Promise<void>;
  /** Deletes its files too. */
  stop(): Promise<void>;
}

/** Starts a server on a free loopback port. Unless it is `durable`, it never waits for the disk. */
export async function startPostgres(binaries: string, { durable = false } = {}): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), "underfoot-postgres-"));
  const removeFiles = (): void => rmSync(folder, { recursive: true, force: true });
  const owner = unprivilegedOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const asOwner = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: "C" } };

  try {
    const password = randomUUID();
    writeFileSync(join(folder, "password"), password, { mode: 0o644 });
    const signIn = ["--username=underfoot", "--pwfile=password", "--auth=scram-sha-256"];
    await promisify(execFile)(
      join(binaries, "initdb"),
      ["--pgdata=data", "--encoding=UTF8", "--no-sync", ...signIn],
      asOwner,
    );

    const port = await freePort();
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", ...(durable ? [] : ["-F"])];
    const start = () => launch(join(binaries, "postgres"), flags, asOwner, "ready to accept connections");
    let end = await start();
    return {
      url: `postgres://underfoot:${password}@127.0.0.1:${port}/postgres`,
      async restart(signal, meanwhile) {
        await end(signal);
        await meanwhile();
        end = await start();
      },
      async stop() {
        await end("SIGINT");
        removeFiles();
      },
    };
  } catch (error) {
    removeFiles();
    throw error;
  }
}

/** Starts a server, and waits until it logs that it is ready. Returns a function that ends it. */
export async function launch(
  program: string,
  flags: string[],
  options: SpawnOptions,
  readyLine: string,
): Promise<(signal: NodeJS.Signals) => Promise<void>> {
  const server = spawn(program, flags, {
    ...options,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(server, "close");
  await new Promise<void>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log = `${log}${chunk}`.slice(-4000);
      if (log.includes(readyLine)) resolve();
    });
    exited.then(() => reject(new Error(`${program} did not start:\n${log}`)), reject);
  });
  return async (signal) => {
    server.kill(signal);
    await exited;
  };
}

/** A loopback port that nothing is listening on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const user = outputOf("id", "postgres") ? "postgres" : "nobody";
  return { uid: Number(outputOf("id", "-u", user)), gid: Number(outputOf("id", "-g", user)) };
}

function outputOf(program: string, ...args: string[]): string | undefined {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return undefined;
  }
}
