import { expect, test } from "vitest";
import { INVOICE_JSON, reading, VALUE } from "../../../../agents/test/records.ts";
import { evaluate } from "../../../../eval/src/index.ts";
import { readRun } from "../../../../runs/src/index.ts";
import { jsonLines, scratch } from "../../../../runs/test/scratch.ts";
import { serve } from "../../../test/serve.ts";

const panel = { members: { a: reading(), b: reading({ total: 99 }) } };
const input = { question: "An invoice", schema: INVOICE_JSON };
const evaluated = (rows) => evaluate(readRun(scratch()("run.jsonl", jsonLines(rows))));

test("a reviewer gives the unsure fields, and the review holds the whole record", async () => {
  const api = await serve({ panel });
  const { reviewId } = (await api.post("/v1/verdicts", input)).body;
  const path = `/v1/reviews/${reviewId}`;
  expect((await api.get(path)).body).toMatchObject({ ...input, verdict: { unsure: ["total"] } });
  for (const [answer, message] of [
    ["120.5", /no record/],
    ['{"paid": true}', /unsure of "total"/],
    ['{"total": "a lot"}', /plain number/],
    ['{"total": 1, "totl": 1}', /no field "totl"/],
  ]) {
    expect((await api.post(path, { answer })).body.error.message).toMatch(message);
  }
  const { body } = await api.post(path, { answer: '{"total": "120.50"}' });
  expect(JSON.parse(body.answer)).toEqual(VALUE);
});

test("the audit counts a record as wrong if a field is", async () => {
  const api = await serve({ panel: { members: { a: reading(), b: reading() } }, audit: 1 });
  for (const answer of [{ vendor: { name: "ACME Ltd." } }, { paid: true }]) {
    const { reviewId } = (await api.post("/v1/verdicts", input)).body;
    await api.post(`/v1/reviews/${reviewId}`, { answer: JSON.stringify(answer) });
  }
  expect((await api.get("/v1/reviews")).body.audit).toMatchObject({ accepted: 2, wrong: 1 });
});

test("a job's run carries right answers to eval", async () => {
  const api = await serve({ panel });
  const answers = [VALUE, { ...VALUE, paid: true }].map((value) => JSON.stringify(value));
  const id = await api.submit(answers.map((answer) => ({ ...input, answer })));
  await api.finished(id);
  const { systems } = await evaluated(await api.rows(`/v1/jobs/${id}/run`));
  expect(systems[0]).toMatchObject({ answered: 2, error: 0.5 });
});

test.for([
  [{ type: "object", properties: { lines: { type: "array" } } }, /"lines\[\]" has no type/],
  [{ type: "object", properties: { self: { $ref: "#" } } }, /holds itself/],
  [JSON.parse('{"properties": {"__proto__": {"type": "string"}}}'), /cannot be a key/],
  [{ "~standard": { validate: 1, jsonSchema: 1 } }, /cannot be written/],
])("refuses the schema %j", async ([schema, message]) => {
  const { status, body } = await (await serve({ panel })).post("/v1/verdicts", {
    ...input,
    schema,
  });
  expect(status).toBe(400);
  expect(body.error).toMatchObject({
    code: "invalid-schema",
    message: expect.stringMatching(message),
  });
});

test("a reviewer gives a list as an object, within the schema's limits", async () => {
  const line = { properties: { sku: { type: "string" }, count: { type: "integer", minimum: 1 } } };
  const schema = { properties: { lines: { type: "array", items: line } } };
  const listing = (sku) => () => ({ lines: [{ sku, count: 1 }] });
  const api = await serve({ panel: { members: { a: listing("A"), b: listing("B") } } });
  const asked = { question: "An order", schema, matchBy: { lines: "sku" } };
  const path = `/v1/reviews/${(await api.post("/v1/verdicts", asked)).body.reviewId}`;
  const answering = async (count) =>
    (await api.post(path, { answer: { lines: [{ sku: "C", count }] } })).body;
  expect((await answering(0)).error.message).toMatch(/refuses "lines.0.count"/);
  expect(await answering("2")).toMatchObject({
    ...asked,
    value: { lines: [{ sku: "C", count: 2 }] },
  });
});
