import { expect, test } from "vitest";
import { evaluate } from "../../../../eval/src/index.ts";
import { readRun } from "../../../../runs/src/index.ts";
import { jsonLines, scratch } from "../../../../runs/test/scratch.ts";
import { serve } from "../../../test/serve.ts";

const ground = { text: "Hello! It is red. It is big.", sources: ["It is red."] };
const rating = (a, b = a) => ({ members: { a: () => a, b: () => b } });

test("a text needs no question, and a reviewer gives only the unsure claims", async () => {
  const api = await serve({ panel: rating([null, 1, 0.9], [null, 1, 0.1]) });
  const { reviewId, kept } = (await api.post("/v1/verdicts", { ground })).body;
  expect(kept).toBe("Hello! It is red.");
  const path = `/v1/reviews/${reviewId}`;
  expect((await api.get(path)).body).toMatchObject({ ground, verdict: { unsure: ["3"] } });
  const refused = await api.post(path, { answer: '{"2": "supported"}' });
  expect(refused.body.error.message).toMatch(/Claim 3 is not marked/);
  const { body } = await api.post(path, { answer: '{"3": "unsupported"}' });
  expect(body.answer).toBe("unsupported: 3");
});

test("the audit counts an answer as wrong only if it keeps an unsupported claim", async () => {
  const api = await serve({ panel: rating([null, 1, 0]), audit: 1 });
  for (const answer of ["supported", "unsupported: 3", "unsupported: 2"]) {
    const { reviewId } = (await api.post("/v1/verdicts", { ground })).body;
    await api.post(`/v1/reviews/${reviewId}`, { answer });
  }
  expect((await api.get("/v1/reviews")).body.audit).toMatchObject({ accepted: 3, wrong: 1 });
});

test("a job's run can be scored", async () => {
  const api = await serve({ panel: rating([null, 1, 0]) });
  const questions = [{ question: "What is it?", ground, answer: "[true, true, false]" }];
  const id = await api.submit(questions);
  await api.finished(id);
  const rows = await api.rows(`/v1/jobs/${id}/run`);
  const { kept } = await evaluate(readRun(scratch()("run.jsonl", jsonLines(rows))));
  expect(kept[0]).toMatchObject({ share: 0.5, partly: { accepted: 1, errors: 0 } });
});

test("a file that is not inline is refused", async () => {
  const api = await serve({ panel: rating([1]) });
  for (const file of [
    { file: { file_data: "https://example.com/a.pdf" } },
    { file: { file_id: "file-1" } },
    { mimeType: "application/pdf", url: "https://example.com/a.pdf" },
    { mimeType: "application/pdf", data: "https://example.com/a.pdf" },
  ]) {
    const question = [{ role: "user", content: [{ type: "file", ...file }] }];
    expect((await api.post("/v1/verdicts", { question, ground })).status).toBe(400);
  }
});
