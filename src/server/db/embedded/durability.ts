import fs from "node:fs";
import { join } from "node:path";
import type { Extension, PGliteOptions } from "@electric-sql/pglite";

/** The parts of Emscripten's Node file system that its types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation(operation: () => void): void;
}

/** Emscripten's `fsync` does nothing unless the file system supplies one. */
const realFsync: Extension = {
  name: "realFsync",
  setup: async (_client, emscriptenOpts) => ({
    emscriptenOpts: { ...emscriptenOpts, preRun: [...emscriptenOpts.preRun, supplyFsync] },
  }),
};

function supplyFsync({ NODEFS }: { NODEFS: NodeFileSystem }): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => flush(nfd));
    return 0;
  };
}

/** Settings under which a commit reaches the disk before it is acknowledged. PGlite's own never flush. */
export function durableSettings(defaultStartParams: string[]): PGliteOptions {
  const withFsyncOn = defaultStartParams.filter((parameter) => parameter !== "-F");
  return {
    // The default method calls Emscripten's `fdatasync`, which cannot be supplied.
    startParams: [...withFsyncOn, "-c", "wal_sync_method=fsync"],
    extensions: { realFsync },
  };
}

function flush(descriptor: number): void {
  // Windows cannot flush a folder.
  if (process.platform === "win32" && fs.fstatSync(descriptor).isDirectory()) return;
  fs.fdatasyncSync(descriptor);
}

/** Flushes one file, or one folder's list of names. */
export function flushPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    flush(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function flushTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    flushPath(join(folder, entry));
  }
  flushPath(folder);
}
