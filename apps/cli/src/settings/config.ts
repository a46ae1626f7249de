import { accessSync, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { PanelOptions } from "@credalgraph/agents";
import type { Profile } from "@credalgraph/core";
import { InputError, isObject, messageOf, printable, within } from "@credalgraph/core/helpers";
import { checkProfile } from "@credalgraph/core/internal";
import { onFile, readJson } from "@credalgraph/runs/internal";

const DEFAULT_FILE = "credalgraph.config.json";

/** The options of `createPanel`, which checks them. */
export type Config = Partial<PanelOptions>;

/** The file that the user named, else the default one if the working folder has it. */
export function findConfig(named: string | undefined): string | undefined {
  return named ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
}

/** The default panel's options. Only the server has a use for the further `panels`. */
export async function readConfig(path: string): Promise<Config> {
  const { panels: _, ...config } = await readWholeConfig(path);
  return config;
}

export async function readWholeConfig(path: string): Promise<Config & { panels?: unknown }> {
  const config = /\.[cm]?[jt]s$/i.test(path) ? await importDefault(path) : await readJson(path);
  if (!isObject(config) || typeof config.invoke === "function") {
    const fix =
      "Give one object of the options that createPanel takes; in a module, as its default export.";
    throw new InputError("invalid-config", `${printable(path)} holds no panel options. ${fix}`);
  }
  if (typeof config.profile !== "string") return config;
  return { ...config, profile: await readProfile(resolve(dirname(path), config.profile)) };
}

export async function readProfile(path: string): Promise<Profile> {
  const value = await readJson(path);
  return within(path, () => checkProfile(value));
}

async function importDefault(path: string): Promise<unknown> {
  onFile("read", path, () => accessSync(path));
  try {
    return (await import(pathToFileURL(resolve(path)).href)).default;
  } catch (error) {
    const needsNewerNode = /ts$/i.test(path) && !("typescript" in process.features);
    const cause = needsNewerNode
      ? "this Node.js cannot run TypeScript. Use a .mjs file, or Node.js 22.18 or later."
      : messageOf(error);
    const message = `Cannot load ${printable(path)}: ${cause}`;
    throw new InputError("invalid-config", message, { cause: error });
  }
}
