// PGlite's own file system never syncs, so a power cut could lose what was committed.
import * as fs from "node:fs";
import { join } from "node:path";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** Emscripten's access to real files. */
interface RealFiles {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  /** Turns Node's errors into PostgreSQL's. */
  tryFSOperation(operation: () => void): void;
}

export class SyncedFiles extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...emscriptenOpts.preRun!, addSync] } };
  }
}

function addSync(engine: object): void {
  const files = (engine as { NODEFS: RealFiles }).NODEFS;
  files.stream_ops.fsync = ({ nfd }) => {
    files.tryFSOperation(() => sync(nfd));
    return 0;
  };
}

export function syncTree(folder: string): void {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const name of [...names, "."]) syncPath(join(folder, name));
}

export function syncPath(path: string): void {
  const file = fs.openSync(path, fs.statSync(path).isFile() ? "r+" : "r");
  try {
    sync(file);
  } finally {
    fs.closeSync(file);
  }
}

function sync(file: number): void {
  try {
    fs.fsyncSync(file);
  } catch (error) {
    // Windows, and some network drives, cannot sync a folder.
    if (!fs.fstatSync(file).isDirectory()) throw error;
  }
}
