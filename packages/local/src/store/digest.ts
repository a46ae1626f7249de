import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

export async function hashFile(path: string, algorithm = "sha256", prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex");
}

/** A file name that stands for any text. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** The hub names large files by their SHA-256, and small ones by their Git object id. */
export function isDigest(text: string): boolean {
  return /^([\da-f]{40}|[\da-f]{64})$/.test(text);
}

export async function matchesDigest(path: string, digest: string): Promise<boolean> {
  if (digest.length === 64) return digest === (await hashFile(path));
  return digest === (await hashFile(path, "sha1", `blob ${(await stat(path)).size}\0`));
}
