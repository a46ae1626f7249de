import { CredalGraphError } from "@credalgraph/core";
import { InputError, printable, systemCode } from "@credalgraph/core/helpers";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "a part of the path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Change its permissions, or name another file",
  EPERM: "permission is denied. Change its permissions, or name another file",
  EROFS: "the disk is read-only. Name a file elsewhere",
  ENAMETOOLONG: "the name is too long. Check the path",
};

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Turns a system error that the user can fix into one that names the file, and returns others as they are. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  const code = systemCode(error);
  if (NO_ROOM.includes(code)) {
    const message = `Cannot ${verb} ${printable(path)}: there is no room for it (${code}). Free some space, and repeat.`;
    return new CredalGraphError("disk-full", message, { cause: error });
  }
  const cause = CAUSES[code];
  if (!cause) return error;
  const message = `Cannot ${verb} ${printable(path)}: ${cause}.`;
  return new InputError("invalid-file", message, { cause: error });
}

/** Does synchronous `work` on a file, and names that in any system error. */
export function onFile<T>(verb: "read" | "write", path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}
