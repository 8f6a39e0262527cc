// Two processes on one folder would silently lose rows, so the owner listens on a socket inside it.
// The system closes that socket however the owner ends. A process id could not promise as much:
// ids come round again after a reboot, and a container has the same one on every start.
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { errorCode } from "../errors.ts";

// The smallest limit, which is that of macOS. Node cuts a longer path short without a word.
const MAX_SOCKET_PATH_BYTES = 103;

export interface FolderLock {
  release(): Promise<void>;
}

/** Takes the folder for this process alone, or answers undefined if a living process has it. */
export function tryLockFolder(folder: string): Promise<FolderLock | undefined> {
  return process.platform === "win32" ? lockWithPipe(folder) : lockWithSocket(folder);
}

/**
 * Each starter listens in a folder of its own, then renames that to `lock`. A rename replaces only
 * an empty folder, so one starter wins. No socket name is used twice, so clearing away a dead
 * owner's socket can never remove its successor's.
 */
async function lockWithSocket(folder: string): Promise<FolderLock | undefined> {
  const name = randomBytes(6).toString("hex");
  const claim = join(folder, `lock-${name}`);
  const lock = join(folder, "lock");

  await mkdir(claim);
  let server: Server | undefined;
  const release = async (): Promise<void> => {
    server?.close();
    await rm(claim, { recursive: true, force: true });
    await rm(join(lock, name), { force: true });
  };

  let won = false;
  try {
    server = await viaShortPath(join(claim, name), listen);
    do {
      won = await renameIfVacant(claim, lock);
    } while (!won && (await clearDeadOwner(lock)));
    return won ? { release } : undefined;
  } finally {
    if (!won) await release();
  }
}

/** Windows has no socket files, but a pipe's name belongs to one process until that process ends. */
async function lockWithPipe(folder: string): Promise<FolderLock | undefined> {
  const name = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  try {
    const server = await listen(`\\\\.\\pipe\\underfoot-${name}`);
    return { release: async () => void server.close() };
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((visitor) => visitor.destroy()).listen(path);
  await once(server, "listening");
  return server.unref();
}

async function renameIfVacant(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOTEMPTY" || errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** Empties the lock and answers true, unless its owner is alive. */
async function clearDeadOwner(lock: string): Promise<boolean> {
  for (const name of await readdir(lock)) {
    if (await viaShortPath(join(lock, name), isListening)) return false;
    await rm(join(lock, name), { force: true });
  }
  return true;
}

async function isListening(path: string): Promise<boolean> {
  const probe = connect(path);
  try {
    await once(probe, "connect");
    return true;
  } catch (error) {
    const code = errorCode(error) ?? "";
    if (["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(code)) return false;
    // The owner is too busy to accept another visitor, or has only just begun to let go.
    if (["EAGAIN", "ECONNRESET"].includes(code)) return true;
    throw error;
  } finally {
    probe.destroy();
  }
}

/** Reaches a deeply nested socket through a short-lived link. */
export async function viaShortPath<T>(path: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return use(path);
  const shortcuts = await mkdtemp(join(tmpdir(), "underfoot-"));
  try {
    const shortPath = join(shortcuts, "to", basename(path));
    if (Buffer.byteLength(shortPath) > MAX_SOCKET_PATH_BYTES) {
      throw new Error("both its path and that of the temporary folder are too long for a socket");
    }
    await symlink(dirname(path), dirname(shortPath));
    return await use(shortPath);
  } finally {
    await rm(shortcuts, { recursive: true });
  }
}
