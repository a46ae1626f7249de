import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, printable, systemCode } from "@credalgraph/core/helpers";
import { lock } from "proper-lockfile";

const SOCKET = "holder.sock";
const TURN = { stale: 5000, retries: { retries: 100, factor: 1, minTimeout: 100 } };

/**
 * Holds a folder by listening on a socket in it, and gives what lets go. The kernel answers for a
 * holder that is busy or suspended and not for one that was killed. A heartbeat cannot tell those
 * apart, and two writers would corrupt the database.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = await realpath(folder);
  // Processes take turns, so that none clears away a socket that another has just made.
  const endTurn = await lock(path, { ...TURN, lockfilePath: join(path, "opening.lock") });
  try {
    return await withSocketAddress(path, async (address) => {
      if (await isAnswered(address)) {
        const fix = "Stop it, choose another --data, or set DATABASE_URL to share a database.";
        throw new InputError("folder-in-use", `Another process holds ${printable(folder)}. ${fix}`);
      }
      await rm(join(path, SOCKET), { force: true });
      const holder = createServer((socket) => socket.destroy());
      await once(holder.listen(address).unref(), "listening");
      return async () => {
        await rm(join(path, SOCKET), { force: true });
        holder.close();
      };
    });
  } finally {
    await endTurn();
  }
}

/** A socket's path may have only about 100 bytes, so the folder is reached by a short link. */
async function withSocketAddress<T>(folder: string, use: (address: string) => Promise<T>) {
  if (process.platform === "win32")
    return use(`\\\\.\\pipe\\credalgraph-${hash("sha256", folder)}`);
  const links = await mkdtemp(join(tmpdir(), "credalgraph-"));
  try {
    await symlink(folder, join(links, "data"));
    return await use(join(links, "data", SOCKET));
  } finally {
    await rm(links, { recursive: true });
  }
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(systemCode(error))) return false;
    throw error;
  } finally {
    socket.destroy();
  }
}
