import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { downloadFailed } from "../errors.ts";

/** Whether one of the hub's switches, such as HF_HUB_OFFLINE, is on. */
export function isOn(variable: string): boolean {
  return /^(1|true|yes|on)$/i.test(process.env[variable] ?? "");
}

/** HF_TOKEN, or else the token that `hf auth login` saved, and what to call it in messages. */
export async function hubToken(): Promise<{ value: string; origin: string } | undefined> {
  const given = process.env.HF_TOKEN?.trim();
  const origin = given ? "HF_TOKEN" : tokenFile();
  const value = given || (await savedToken(origin));
  if (!value) return undefined;
  // `fetch` would quote a malformed header, token and all, in its error.
  if (/^[!-~]+$/.test(value)) return { value, origin };
  throw downloadFailed(
    `${origin} holds spaces or other characters that no token has. Copy it again.`,
  );
}

async function savedToken(path: string): Promise<string> {
  if (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) return "";
  // Public models need none, so a file that cannot be read is as good as none.
  return (await readFile(path, "utf8").catch(() => "")).trim();
}

function tokenFile(): string {
  const { HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || "~/.cache", "huggingface");
  return (HF_TOKEN_PATH || join(home, "token")).replace(/^~(?=[/\\])/, homedir);
}
