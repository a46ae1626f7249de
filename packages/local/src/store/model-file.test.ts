import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import type { ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { COMMIT, type Hub, startHub } from "../../test/hub.ts";
import { failure, isolate, scoreInChild, temporaryFolder } from "../../test/sandbox.ts";
import { tinyCheckpoint, VARIANTS, writeFiles } from "../../test/tiny-checkpoint.ts";
import { DEFAULT_MODELS, PINS } from "../defaults.ts";
import { cachePath } from "./cache.ts";
import { hashFile } from "./digest.ts";
import { modelFile } from "./model-file.ts";
import { locate } from "./source.ts";

const get = (model = "acme/tiny", signal = new AbortController().signal) =>
  modelFile(locate(model), signal);
const getFolder = (files = tinyCheckpoint()) => get(writeFiles(temporaryFolder(), files));
const cachedFiles = () =>
  readdirSync(cachePath(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

async function expectSameModel(path: Promise<string>, files = tinyCheckpoint()) {
  expect(await hashFile(await path)).toBe(await hashFile(await getFolder(files)));
}

function breakOffAfter(count: number) {
  return (response: ServerResponse, bytes: Buffer) => {
    if (bytes.length <= count) return void response.end(bytes);
    response.write(bytes.subarray(0, count));
    setTimeout(() => response.destroy(), 100);
  };
}

/** Leaves the first 5,000 bytes of the weights in the cache, as a run that was interrupted does. */
async function interruptDownload() {
  hub.sendWeights = (response, bytes) => response.write(bytes.subarray(0, 5000));
  const stop = new AbortController();
  const download = get("acme/tiny", stop.signal);
  const partial = await vi.waitUntil(
    () =>
      hub.weightDownloads().length > 0 &&
      cachedFiles().find((path) => statSync(path).size === 5000),
    { timeout: 20_000 },
  );
  stop.abort(new Error("stopped"));
  await expect(download).rejects.toThrow("stopped");
  hub.sendWeights = undefined;
  return partial;
}

let hub: Hub;
beforeEach(async () => {
  isolate();
  hub = await startHub(tinyCheckpoint());
});

describe("from the hub", () => {
  test("keeps only the converted model, says what it does, and then works offline", async () => {
    const path = await get();
    expect(cachedFiles()).toEqual([path, join(dirname(path), "receipt.json")]);
    expect(path.startsWith(process.env.XDG_CACHE_HOME!)).toBe(true);
    expect(vi.mocked(process.stderr.write).mock.calls.flat()).toEqual([
      "Downloading acme/tiny (1 MB)\n",
      "Converting acme/tiny (1 MB)\n",
    ]);
    hub.close();
    await expectSameModel(get());
  });

  test("takes every file from the commit that the revision stood for", async () => {
    await get("acme/tiny@refs/pr/1");
    const later = hub.seen.filter(
      ({ server, url }) => server === "hub" && !url.endsWith("/config.json"),
    );
    expect(hub.seen[0]!.url).toBe("/mirror/acme/tiny/resolve/refs%2Fpr%2F1/config.json");
    expect(new Set(later.map(({ url }) => url.split("/")[5]))).toEqual(new Set([COMMIT]));
  });

  test("fetches every shard", async () => {
    hub.files = tinyCheckpoint(VARIANTS["f16-sharded"]);
    await expectSameModel(get(), tinyCheckpoint({ dtype: "F16" }));
    expect(hub.weightDownloads()).toHaveLength(3);
  });

  test("fetches a .gguf file that then runs", async () => {
    hub.files = { "q8/tiny.gguf": readFileSync(await getFolder()) };
    const { result } = await scoreInChild("acme/tiny-GGUF/q8/tiny.gguf");
    expect(result.probabilities).toHaveLength(2);
  });

  test("fetches all the parts of a split .gguf", async () => {
    hub.files = {
      "m-00001-of-00002.gguf": Buffer.from("one"),
      "m-00002-of-00002.gguf": Buffer.from("two"),
    };
    const first = await get("acme/tiny/m-00001-of-00002.gguf");
    expect(readFileSync(first.replace(/1(-of-00002.gguf)$/, "2$1"), "utf8")).toBe("two");
  });

  test("sends HF_TOKEN to the hub and not to its storage", async () => {
    vi.stubEnv("HF_TOKEN", "hf_example\n");
    await get();
    const sent = new Set(hub.seen.map(({ server, authorization }) => `${server} ${authorization}`));
    expect(sent).toEqual(new Set(["hub Bearer hf_example", "storage undefined"]));
  });

  test.each([
    ["XDG_CACHE_HOME", "huggingface/token", ""],
    ["HF_HOME", "token", ""],
    ["HF_TOKEN_PATH", "saved", "saved"],
  ])("finds a saved token through %s, unless told not to", async (variable, file, leaf) => {
    const folder = writeFiles(temporaryFolder(), { [file]: Buffer.from("hf_saved\n") });
    vi.stubEnv(variable, join(folder, leaf));
    hub.status = 404;
    const sent = () => get().catch(() => hub.seen.at(-1)!.authorization);
    expect(await sent()).toBe("Bearer hf_saved");
    vi.stubEnv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
    expect(await sent()).toBeUndefined();
    vi.stubEnv("HF_TOKEN", "hf_given");
    expect(await sent()).toBe("Bearer hf_given");
  });

  test("waits out a 429 at any step, for longer than it would wait for a silent server", async () => {
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.9");
    hub.limit = ({ server, method }) =>
      hub.seen.length === 1
        ? { ratelimit: '"resolvers";r=0;t=1' }
        : server === "storage" &&
          method === "GET" &&
          hub.weightDownloads().length < 5 && { "retry-after": "0" };
    await expectSameModel(get());
    expect(process.stderr.write).toHaveBeenCalledWith(expect.stringContaining("Waiting 1 s"));
  });

  test("can be stopped while it waits out a 429, or for a lock", async () => {
    hub.limit = () => ({ "retry-after": "300" });
    const stop = new AbortController();
    const both = Promise.allSettled([get("acme/tiny", stop.signal), get("acme/tiny", stop.signal)]);
    await vi.waitUntil(() => vi.mocked(process.stderr.write).mock.calls.length === 2, 20_000);
    stop.abort();
    expect(await both).toMatchObject(Array(2).fill({ reason: { name: "AbortError" } }));
    hub.limit = () => false;
    await expectSameModel(get());
  });

  test("holds a default model to its pinned revision and hashes, whatever the hub says", async () => {
    const [model] = DEFAULT_MODELS;
    await expect(get(model)).rejects.toThrow(failure("corrupt-model", /config.json .* checksum/));
    expect(hub.seen[0]!.url).toContain(PINS[model]!.revision);
  });

  test("two processes download once between them", async () => {
    const held: (() => void)[] = [];
    hub.sendWeights = (response, bytes) => held.push(() => response.end(bytes));
    const child = scoreInChild("acme/tiny");
    await vi.waitUntil(() => held.length > 0, { timeout: 50_000 });
    const ours = get();
    const waiting = expect.stringContaining("Waiting for another process");
    await vi.waitFor(() => expect(process.stderr.write).toHaveBeenCalledWith(waiting), 5000);
    held[0]!();
    await expectSameModel(ours);
    expect((await child).result.probabilities).toHaveLength(2);
    expect(hub.weightDownloads()).toHaveLength(1);
  });

  test("takes over the lock of a process that died", async () => {
    const entry = dirname(await get());
    rmSync(entry, { recursive: true });
    writeFiles(`${entry}.partial/output`, { "model.gguf": Buffer.from("half") });
    utimesSync(writeFiles(`${entry}.lock`, {}), 0, 0);
    await expectSameModel(get());
  });
});

describe("a broken download", () => {
  test("resumes by itself for as long as it makes progress", async () => {
    hub.sendWeights = breakOffAfter(30_000);
    await expectSameModel(get());
    const ranges = hub.weightDownloads().map(({ range }) => range);
    expect(ranges.slice(0, 2)).toEqual([undefined, "bytes=30000-"]);
    expect(ranges.length).toBeGreaterThan(4);
  });

  test("resumes on the next run", async () => {
    await interruptDownload();
    await expectSameModel(get());
    expect(hub.weightDownloads().at(-1)!.range).toBe("bytes=5000-");
  });

  test("starts again if the server ignores ranges", async () => {
    await interruptDownload();
    hub.ignoreRanges = true;
    await expectSameModel(get());
  });

  test("starts again if the part on disk was damaged", async () => {
    writeFileSync(await interruptDownload(), Buffer.alloc(5000));
    await expectSameModel(get());
  });

  test("is not continued with a newer version of the file", async () => {
    await interruptDownload();
    hub.files = tinyCheckpoint({ seed: 2 });
    await expectSameModel(get(), hub.files);
    expect(hub.weightDownloads().map(({ range }) => range)).toEqual([undefined, undefined]);
  });

  test("gives up on a silent server", async () => {
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.5");
    hub.sendWeights = (response) => response.flushHeaders();
    await expect(get()).rejects.toThrow(failure("download-failed", /fell silent.*will resume/));
  });

  test("with wrong bytes is discarded, and the next run succeeds", async () => {
    hub.sendWeights = (response, bytes) => response.end(Buffer.from(bytes).fill(7, 9000, 9001));
    await expect(get()).rejects.toThrow(failure("corrupt-model", /model.safetensors .* checksum/));
    expect(cachedFiles().filter((path) => statSync(path).size > 9000)).toEqual([]);
    hub.sendWeights = undefined;
    await expectSameModel(get());
  });
});

describe("errors", () => {
  test.each([
    [404, "model-not-found", /no config.json in acme\/tiny at main/],
    [401, "model-not-found", /HF_TOKEN/],
    [503, "download-failed", /HTTP 503/],
  ])("HTTP %i", async (status, code, message) => {
    hub.status = status;
    await expect(get()).rejects.toThrow(failure(code, message));
  });

  test.each([
    ["0", 6],
    ["86400", 1],
  ])("a 429 that never ends, with Retry-After %s", async (seconds, requests) => {
    hub.limit = () => ({ "retry-after": seconds });
    await expect(get()).rejects.toThrow(failure("download-failed", /HTTP 429.*Try again later/));
    expect(hub.seen).toHaveLength(requests);
  });

  test.each([
    ["", "GatedRepo", /request access at http.*acme\/tiny, then set HF_TOKEN/],
    ["hf_secret", "GatedRepo", /^(?!.*(secret|set HF_TOKEN)).*request access/],
    ["hf_secret", "RepoNotFound", /^(?!.*(secret|set HF_TOKEN)).*token in HF_TOKEN is valid/],
  ])("the token %j, refused as %s", async (token, code, message) => {
    vi.stubEnv("HF_TOKEN", token);
    Object.assign(hub, { status: token ? 403 : 401, headers: { "x-error-code": code } });
    await expect(get()).rejects.toThrow(failure("model-not-found", message));
  });

  test("no network but through HTTPS_PROXY", async () => {
    vi.stubEnv("HTTPS_PROXY", process.env.HF_ENDPOINT!.replace("//", "//me:secret@"));
    hub.close();
    await expect(get()).rejects.toThrow(
      failure("download-failed", /^(?!.*secret).*HTTPS_PROXY is set.*NODE_USE_ENV_PROXY=1/),
    );
  });

  test("no network", async () => {
    hub.close();
    await expect(get()).rejects.toThrow(
      failure("download-failed", /ECONNREFUSED.*needs the network/),
    );
  });

  test.each([
    ["HF_HUB_OFFLINE", "1"],
    ["HF_ENDPOINT", "secret"],
    ["HF_TOKEN", "secret\nsecret"],
  ])("%s is named, and its value is not shown", async (name, value) => {
    vi.stubEnv(name, value);
    await expect(get()).rejects.toThrow(failure("download-failed", `^(?!.*secret).*${name}`));
    expect(hub.seen).toEqual([]);
  });

  test("a model that cannot be converted is refused before its weights are fetched", async () => {
    hub.files = tinyCheckpoint({ bpe: { byte_fallback: true } });
    await expect(get()).rejects.toThrow(failure("unsupported-model", /SentencePiece.*\.gguf/));
    expect(hub.weightDownloads()).toEqual([]);
  });

  test("a cache that cannot be written", async () => {
    vi.stubEnv("XDG_CACHE_HOME", import.meta.filename);
    await expect(get()).rejects.toThrow(failure("download-failed", /XDG_CACHE_HOME/));
  });

  test.each<[string, (path: string) => void]>([
    ["cut short", (path) => truncateSync(path, 1000)],
    ["altered", (path) => writeFileSync(path, readFileSync(path).fill(7, 50_000, 50_010))],
    ["deleted", (path) => rmSync(path)],
  ])("a cached model that was %s", async (_name, damage) => {
    const path = await get();
    damage(path);
    await expect(get()).rejects.toThrow(failure("corrupt-model", `Delete ${dirname(path)}`));
  });

  test("a cached model that was only touched is fine", async () => {
    utimesSync(await get(), 0, 0);
    await expectSameModel(get());
  });
});

test("a folder is converted once, and again when it changes", async () => {
  const folder = writeFiles(temporaryFolder(), tinyCheckpoint());
  const first = await get(folder);
  expect(await get(folder)).toBe(first);
  expect(process.stderr.write).toHaveBeenCalledTimes(1);

  const retrained = tinyCheckpoint({ seed: 2 });
  await expectSameModel(get(writeFiles(folder, retrained)), retrained);
  expect(existsSync(first)).toBe(false);
});
