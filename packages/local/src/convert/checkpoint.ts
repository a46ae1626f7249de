import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { systemCode } from "@credalgraph/core/helpers";
import { z } from "zod";
import { corruptModel, reasonOf, unsupportedModel } from "../errors.ts";

export type Checkpoint = ReturnType<typeof checkpointAt>;

/** Reads the files in a checkpoint's folder. `name` is what to call it in messages. */
export function checkpointAt(folder: string, name: string) {
  const corrupt = (problem: string) =>
    corruptModel(`${name} is damaged or incomplete: ${problem}. Download or export it again.`);
  const unsupported = (feature: string) =>
    unsupportedModel(
      `${name} has ${feature}, which cannot be converted. ` +
        "Use a .gguf file of this model instead: owner/repo/file.gguf, or a path.",
    );

  /** A text file without its byte-order mark, or undefined if there is none. */
  async function readText(file: string): Promise<string | undefined> {
    try {
      return new TextDecoder().decode(await readFile(join(folder, file)));
    } catch (error) {
      if (systemCode(error) === "ENOENT") return undefined;
      throw error;
    }
  }

  /** `absent` is the text that stands in for a file which may be missing. */
  async function readJson<T>(file: string, schema: z.ZodType<T>, absent?: string): Promise<T> {
    return parseJson(file, (await readText(file)) ?? absent, schema);
  }

  function parseJson<T>(file: string, text: string | undefined, schema: z.ZodType<T>): T {
    if (text === undefined) throw corrupt(`${file} is missing`);
    try {
      return schema.parse(JSON.parse(text));
    } catch (error) {
      const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
      const problem = issue ? `${issue.path.join(".")}: ${issue.message}` : reasonOf(error);
      throw corrupt(`${file} cannot be read (${problem})`);
    }
  }

  return { folder, name, corrupt, unsupported, readText, readJson, parseJson };
}
