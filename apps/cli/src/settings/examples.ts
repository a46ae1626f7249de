import { dirname, resolve } from "node:path";
import type { MemberOptions, PanelOptions } from "@credalgraph/agents";
import { InputError, isObject, parse, quote } from "@credalgraph/core/helpers";
import { NONE_OF_THESE } from "@credalgraph/core/internal";
import { readExamples } from "@credalgraph/runs";
import { z } from "zod";
import { type Config, readConfig } from "./config.ts";

const FileSchema = z.strictObject({
  file: z.string(),
  encoding: z.string().optional(),
  columns: z.record(z.string(), z.string()).optional(),
});

export async function readWithExamples(path: string): Promise<Config> {
  return withExamples(await readConfig(path), dirname(path));
}

/** Reads each member's `examples` that name a file, which is looked for in this folder. */
export async function withExamples(config: Config, folder: string): Promise<Config> {
  if (!isObject(config.members)) return config;
  const members = [];
  for (const [id, member] of Object.entries<unknown>(config.members)) {
    const named = isObject(member) && fileIn(id, member.examples);
    const examples = named && (await read(named, folder));
    members.push([id, examples ? { ...(member as object), examples } : member]);
  }
  return { ...config, members: Object.fromEntries(members) };
}

/** A label may be called "file", but then it holds a list. */
function fileIn(id: string, examples: unknown) {
  if (typeof examples === "string") return { file: examples };
  if (!isObject(examples) || typeof examples.file !== "string") return undefined;
  return parse(FileSchema, examples, "invalid-options", `Member ${quote(id)}, examples`);
}

async function read({ file, ...options }: z.infer<typeof FileSchema>, folder: string) {
  try {
    return await readExamples(resolve(folder, file), options);
  } catch (error) {
    if (!InputError.isInstance(error)) throw error;
    // The flags are for the command's own questions.
    const inConfig = '"examples": {"file": …, "columns": {"$1": HEADER}}';
    const message = error.message
      .replace(/--column (\w+)=HEADER/, inConfig)
      .replace(/--encoding ([\w-]+)/, '"examples": {"file": …, "encoding": "$1"}');
    throw new InputError(error.code, message);
  }
}

/** The examples' labels are the candidates, unless there are others. */
export function withLabels(options: PanelOptions): PanelOptions {
  if (options.candidates || !isObject(options.members)) return options;
  const labels = Object.values(options.members).flatMap((member) => {
    const { examples } = (member ?? {}) as MemberOptions;
    return isObject(examples) ? Object.keys(examples) : [];
  });
  if (labels.length === 0) return options;
  const candidates = [...new Set(labels)].filter((label) => label !== NONE_OF_THESE);
  return { ...(labels.includes(NONE_OF_THESE) && { noneOfThese: true }), ...options, candidates };
}
