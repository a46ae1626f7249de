import { access, constants, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { invalidFile, printable, systemCode } from "@credalgraph/core/helpers";
import { fileError, PRIVATE_FILE } from "@credalgraph/runs/internal";
import writeFileAtomic from "write-file-atomic";
import { note } from "./terminal/output.ts";

/**
 * Checks, before any work, that a result can go to `path` without destroying a file of another
 * kind, such as the run. Returns the function that writes it, whole or not at all.
 */
export async function resultFile(
  path: string,
  kind: string,
  isOfKind: (text: string) => boolean,
  newMode?: number,
): Promise<(text: string) => Promise<void>> {
  const fail = (error: unknown): never => {
    throw fileError("write", path, error);
  };
  const found = await stat(path).catch((error) =>
    systemCode(error) === "ENOENT" ? null : fail(error),
  );
  // A pipe or a device, such as /dev/stdout, holds nothing and must not be replaced.
  if (found && !found.isFile() && !found.isDirectory()) {
    return (text) => writeFile(path, text).catch(fail);
  }
  const before = found ? (await readFile(path, "utf8").catch(fail)).trim() : "";
  if (before !== "" && !isOfKind(before)) {
    const message = `${printable(path)} exists and is not ${kind}, so it is left as it is. Name another file.`;
    throw invalidFile(message);
  }
  const target = found ? await realpath(path) : path;
  await access(dirname(target), constants.W_OK).catch(fail);
  const options = found || !newMode ? {} : { mode: newMode };
  return (text) => writeFileAtomic(target, text, options).catch(fail);
}

export async function htmlFile(path: string): Promise<(page: string) => Promise<void>> {
  const isPage = (text: string) => /^<(?:!doctype )?html/i.test(text);
  // A report quotes questions.
  const save = await resultFile(path, "an HTML page", isPage, PRIVATE_FILE);
  return (page) => save(page).then(() => note(`Wrote ${printable(path)}.`));
}
