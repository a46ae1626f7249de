import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { Invoice, reading, VALUE } from "../../../agents/test/records.ts";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import { batch, planBatch, readRun } from "../index.ts";

function job(content, more = {}) {
  const file = scratch();
  const panel = { members: { a: reading(), b: reading() } };
  return {
    panel,
    schema: Invoice,
    questions: file("in", content),
    out: file("run.jsonl"),
    ...more,
  };
}
const answersIn = async (options) =>
  (await planBatch(options)).firstQuestions.map(({ answers }) =>
    answers.map((text) => JSON.parse(text)),
  );
const ROWS = jsonLines(["one", "two", "three"].map((question) => ({ question })));

describe("right answers", () => {
  it.each([
    ["an object", jsonLines([{ question: "x", answer: VALUE }])],
    ["keys of their own", jsonLines([{ question: "x", ...VALUE, due: null }])],
    ["JSON in a cell", `question,answer\nx,"${JSON.stringify(VALUE).replaceAll('"', '""')}"\n`],
    [
      "a column each",
      "Question;Total;paid;vendor.name;vendor.vat;due\r\nx;120,50;FALSE; Acme Ltd ;;\r\n",
    ],
    [
      "columns under answer",
      "question,answer.total,answer.paid,answer.vendor.name,answer.vendor.vat,answer.due\nx,120.5,no,Acme Ltd,not stated,\n",
    ],
  ])("may be %s", async (_, content) => {
    expect(await answersIn(job(content))).toEqual([[VALUE]]);
  });

  it("say nothing of a field with no column, or of an empty row", async () => {
    const unknown = { paid: "", vendor: { name: "", vat: "" } };
    expect(await answersIn(job("question,total,due\nx,5,\ny,,\n"))).toEqual([
      [{ total: 5, ...unknown }],
      [],
    ]);
  });

  it("name the row and column of a fault", async () => {
    await expect(planBatch(job("question,total\nx,5\ny,lots\n"))).rejects.toThrow(
      /row 3, column "total": "lots" is no value/,
    );
  });
});

it("a resume asks only the member that failed, and refuses another schema", async () => {
  const [a, b] = [vi.fn(reading()), vi.fn(reading()).mockRejectedValueOnce(new Error("Odd"))];
  const options = job(ROWS, { panel: { members: { a, b } } });
  expect((await batch(options)).statuses).toMatchObject({ accept: 2, unavailable: 1 });
  expect(await batch(options)).toMatchObject({
    asked: 1,
    statuses: { accept: 3 },
    usage: { calls: 1 },
  });
  expect([a, b].map(({ mock }) => mock.calls.length)).toEqual([3, 4]);
  expect((await gather(readRun(options.out))).map(({ verdict }) => verdict.value)).toEqual([
    VALUE,
    VALUE,
    VALUE,
  ]);

  const written = readFileSync(options.out, "utf8");
  await expect(batch({ ...options, schema: Invoice.pick({ total: true }) })).rejects.toThrow(
    /another schema/,
  );
  await expect(
    batch({ ...options, schema: undefined, panel: { ...options.panel, candidates: ["x", "y"] } }),
  ).rejects.toMatchObject({ code: "question-changed" });
  expect(readFileSync(options.out, "utf8")).toBe(written);
});

it("plans one call for each member, and keeps to a limit on cost", async () => {
  const priced = { model: reading(), price: { input: 1000, output: 1000 } };
  const options = job(ROWS, { panel: { members: { a: priced, b: priced } } });
  const { estimate, openEnded } = await planBatch(options);
  expect([estimate.calls, openEnded]).toEqual([6, 0]);
  expect(await batch({ ...options, maxCost: estimate.cost * 0.7 })).toMatchObject({
    asked: 2,
    unasked: 1,
  });
});
