import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { cachePath } from "./cache.ts";
import { openVectorCache } from "./vector-cache.ts";

const [x, y] = [Float32Array.of(1, 0), Float32Array.of(0, 1)];
const files = () =>
  readdirSync(cachePath("vectors"), { recursive: true, encoding: "utf8" })
    .map((name) => cachePath("vectors", name))
    .filter((path) => statSync(path).isFile());

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "vectors-"));
  vi.stubEnv("XDG_CACHE_HOME", folder);
  return () => rmSync(folder, { recursive: true });
});

test("keeps what several starts add at once, for that model alone", async () => {
  const starts = await Promise.all([1, 2, 3].map(() => openVectorCache("m", x)));
  await Promise.all(
    starts.flatMap((cache, i) => [cache.add([["a", x]]), cache.add([[`${i}`, y]])]),
  );
  const later = await openVectorCache("m", x);
  expect(["a", "0", "1", "2", "b"].map((text) => later.get(text))).toEqual([x, y, y, y, undefined]);
  expect((await openVectorCache("other", x)).get("a")).toBeUndefined();
});

test.each([y, Float32Array.of(1, 0, 0)])("ignores another model of the same name", async (now) => {
  await (await openVectorCache("m", x)).add([["a", x]]);
  expect((await openVectorCache("m", now)).get("a")).toBeUndefined();
});

test("passes over a file that is cut short, and writes it again", async () => {
  const cache = await openVectorCache("m", x);
  await cache.add([["a", y]]);
  truncateSync(files()[0]!, 40);
  expect((await openVectorCache("m", x)).get("a")).toBeUndefined();
  await cache.add([["a", y]]);
  expect((await openVectorCache("m", x)).get("a")).toEqual(y);
});

test("says once that it cannot be written, and goes on", async () => {
  writeFileSync(cachePath(), "");
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const cache = await openVectorCache("m", x);
  await Promise.all([cache.add([["a", x]]), cache.add([["b", y]])]);
  expect(write.mock.calls).toEqual([[expect.stringContaining("XDG_CACHE_HOME")]]);
});
