import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import { readText } from "../files/text.ts";
import { readRun } from "./read-run.ts";
import { replay } from "./replay.ts";

/** Written by version 0.1.0. Never regenerate it: it stands for the runs that users keep. */
const FORMAT_1 = fileURLToPath(new URL("fixtures/format-1.jsonl", import.meta.url));

const compact = { id: "a", candidates: ["café", "no"], members: { x: [0.8, 0.2], y: null } };
const read = (content: string | Uint8Array) => gather(readRun(scratch()("run.jsonl", content)));

describe("format 1", () => {
  it("opens, and replays to the verdicts that it holds", async () => {
    const replayed = await gather(replay(FORMAT_1));
    expect(replayed.map(({ row, verdict }) => [row.id, row.answer, verdict.status])).toEqual([
      ["sure", "refund", "accept"],
      ["split", "refund", "abstain"],
      ["vague", "refund", "clarify"],
      ["short", "reject", "accept"],
      ["down", "refund", "unavailable"],
    ]);
    for (const { row, verdict } of replayed) expect(verdict).toMatchObject(row.verdict!);
  });

  it("leaves out a last row that a kill cut short, and says so", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    expect(await read(readFileSync(FORMAT_1).subarray(0, -40))).toHaveLength(4);
    expect(warn.mock.calls[0]![0]).toMatch(/line 5, is cut short/);
  });
});

describe("compact rows", () => {
  it("become reports, in which null is a failure", async () => {
    expect(await read(jsonLines([{ ...compact, answer: " CAFÉ", baseline: "other" }]))).toEqual([
      {
        id: "a",
        candidates: ["café", "no"],
        answer: "café",
        baseline: "other",
        members: [
          { id: "x", status: "ok", probabilities: [0.8, 0.2] },
          { id: "y", status: "failed", error: expect.objectContaining({ code: "not-recorded" }) },
        ],
      },
    ]);
  });

  it("take numbers for text and text for numbers", async () => {
    const row = { id: 7, candidates: [0, 1], answer: 0, members: { x: ["0.8", "0.2"] } };
    expect(await read(jsonLines([row]))).toMatchObject([
      { id: "7", candidates: ["0", "1"], answer: "0", members: [{ probabilities: [0.8, 0.2] }] },
    ]);
  });

  const text = jsonLines([compact, { ...compact, id: "b" }]);
  it.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF and blank lines", text.replaceAll("\n", "\r\n\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["a list around them", `[${text.trim().replace("\n", ",")}]`],
    ["several lines each", text.replaceAll("{", "{\n")],
    ["no last line break", text.trim()],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    [
      "a last row that is cut inside a character",
      Buffer.from(`${text}{"version":1,"id":"é`).subarray(0, -1),
    ],
  ])("read the same with %s", async (_, content) => {
    expect(await read(content)).toEqual(await read(text));
  });

  it.each([
    ['{"id": "b", "candi', /line 2: This is not valid JSON/],
    ["[1]", /line 2: This is not a row/],
    ['{"id":"b","question":"Why?"}', /line 2: .*run `batch` on it first/],
    ['{"version":2}', /line 2: .*Upgrade/],
    ['{"version":1,"id":"b"}', /line 2: .*needs candidates and a verdict/],
    ['{"id":12345678901234567890}', /line 2: The id/],
    [JSON.stringify({ ...compact, members: { x: [0.8, 0.8] } }), /line 2: Member "x".*sum to 1.6/],
    [JSON.stringify({ ...compact, members: { x: [1] } }), /line 2: Member "x": 1 values for 2/],
    [JSON.stringify({ ...compact, answer: "tea" }), /line 2: The answer "tea" is not a candidate/],
  ])("name the line of the fault in %s", async (line, message) => {
    await expect(read(jsonLines([compact]) + line)).rejects.toThrow(message);
  });
});

it.each([
  ["an empty file", "", /has no rows/],
  ["an empty list", "[]", /has no rows/],
  ["a faulty item", JSON.stringify([compact, 1]), /item 2: This is not a row/],
  ["a huge line", `{"id":"${"x".repeat(2 ** 24)}"}`, /line 1 is longer than the limit of 16 MB/],
  ["an archive", "PK\x03\x04\x14\0\0\0\x08\0", /is not text/],
])("refuses %s", async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

it("decodes UTF-8 wherever its chunks are cut", async () => {
  const bodies = fc.string({ unit: "grapheme" });
  const property = fc.asyncProperty(bodies, fc.integer({ min: 2, max: 7 }), async (body, size) => {
    const bytes = Buffer.from(`ab${body}`);
    async function* chunks() {
      for (let i = 0; i < bytes.length; i += size) yield bytes.subarray(i, i + size);
    }
    expect((await gather(readText({ path: "text", stream: chunks() }))).join("")).toBe(`ab${body}`);
  });
  await fc.assert(property, { seed: 1 });
});
