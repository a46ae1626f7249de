import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { PINS } from "../defaults.ts";
import { modelNotFound } from "../errors.ts";

export interface HubSource {
  repo: string;
  revision: string;
  /** A .gguf file in the repository. Without it, the repository's safetensors are converted. */
  file?: string;
}

export type Source = HubSource | { path: string };

const NAME = String.raw`\w[\w.+-]*`;
const HUB_NAME = new RegExp(
  String.raw`^(?<repo>${NAME}/${NAME})(?<!\.gguf)` +
    String.raw`(?:/(?<file>(?:${NAME}/)*${NAME}\.gguf))?` +
    `(?:@(?<revision>${NAME}(?:/${NAME})*))?$`,
);

/** Where a model comes from. A path that exists wins over a repository of the same name. */
export function locate(model: string): Source {
  const path = resolve(model.replace(/^~(?=[/\\])/, homedir));
  if (model !== "" && existsSync(path)) return { path };

  const { repo, file, revision } = HUB_NAME.exec(model)?.groups ?? {};
  if (!repo) {
    throw modelNotFound(
      `There is no model "${model}" on disk, and it is not a name on the hub. Give a folder, ` +
        "a .gguf file, owner/repo or owner/repo/file.gguf; the last two may end in @revision.",
    );
  }
  return { repo, revision: revision ?? PINS[repo]?.revision ?? "main", ...(file && { file }) };
}
