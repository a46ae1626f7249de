import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, vi } from "vitest";
import { ChatLocal } from "../src/index.ts";
import { type Files, tinyCheckpoint, writeFiles } from "./tiny-checkpoint.ts";

export const REQUEST = { question: "Which one?", candidates: ["the first", "other"] };

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "credalgraph-local-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives the test an empty cache and no hub settings, and keeps progress off the report. */
export function isolate(): void {
  vi.stubEnv("XDG_CACHE_HOME", temporaryFolder());
  for (const name of [
    "HF_TOKEN",
    "HF_TOKEN_PATH",
    "HF_HOME",
    "HF_HUB_DISABLE_IMPLICIT_TOKEN",
    "HF_HUB_OFFLINE",
    "HF_HUB_DOWNLOAD_TIMEOUT",
  ])
    vi.stubEnv(name, "");
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
}

export function tinyModel(files: Files = tinyCheckpoint()): ChatLocal {
  return new ChatLocal({ model: writeFiles(temporaryFolder(), files) });
}

/** For `rejects.toThrow`: a LocalModelError with this code, whose message matches. */
export function failure(code: string, message: RegExp | string) {
  return expect.objectContaining({ code, message: expect.stringMatching(message) });
}

/** Scores a question in a process of its own, which must end by itself. */
export async function scoreInChild(model: string, ...flags: string[]) {
  const child = spawn(process.execPath, [join(import.meta.dirname, "score.ts"), model, ...flags]);
  onTestFinished(() => void child.kill());
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { result: JSON.parse(stdout), stderr };
}
