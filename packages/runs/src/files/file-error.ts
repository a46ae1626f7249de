import { CredalGraphError } from "@credalgraph/core";
import { InputError, printable } from "@credalgraph/core/helpers";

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

/** The `code` of a Node.js error, such as ENOENT. */
export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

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

/** Says where a fault in the input lies. Other errors are returned as they are. */
export function located(place: string, error: unknown): unknown {
  if (!InputError.isInstance(error)) return error;
  return new InputError(error.code, `${printable(place)}: ${error.message}`);
}

/** Does `work`, and says that any fault in its input lies at this place. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw located(place, error);
  }
}
