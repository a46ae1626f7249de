import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { systemCode } from "@credalgraph/core/helpers";
import { z } from "zod";
import { corruptModel, type LocalModelError, reasonOf, unsupportedModel } from "../errors.ts";

/** A checkpoint's folder, and what to call it in messages. */
export interface Checkpoint {
  folder: string;
  name: string;
}

export function corrupt(checkpoint: Checkpoint, problem: string): LocalModelError {
  return corruptModel(
    `${checkpoint.name} is damaged or incomplete: ${problem}. Download or export it again.`,
  );
}

export function unsupported(checkpoint: Checkpoint, feature: string): LocalModelError {
  return unsupportedModel(
    `${checkpoint.name} has ${feature}, which cannot be converted. ` +
      "Use a .gguf file of this model instead: owner/repo/file.gguf, or a path.",
  );
}

/** A text file without its byte-order mark, or undefined if there is none. */
export async function readText(checkpoint: Checkpoint, file: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(join(checkpoint.folder, file)));
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** `absent` is the text that stands in for a file which may be missing. */
export async function readJson<T>(
  checkpoint: Checkpoint,
  file: string,
  schema: z.ZodType<T>,
  absent?: string,
): Promise<T> {
  return parseJson(checkpoint, file, (await readText(checkpoint, file)) ?? absent, schema);
}

export function parseJson<T>(
  checkpoint: Checkpoint,
  file: string,
  text: string | undefined,
  schema: z.ZodType<T>,
): T {
  if (text === undefined) throw corrupt(checkpoint, `${file} is missing`);
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const problem = issue ? `${issue.path.join(".")}: ${issue.message}` : reasonOf(error);
    throw corrupt(checkpoint, `${file} cannot be read (${problem})`);
  }
}
