import { expect, test, vi } from "vitest";
import { serve } from "../../../test/serve.ts";

const candidates = { refund: "Pay it back", reject: "Keep the money" };

async function served(options, config = { instructions: "Refund within 30 days.", candidates }) {
  const member = vi.fn((asked) => ({ [asked.candidates[0]]: 1 }));
  const api = await serve({ panel: { members: { a: member, b: member }, ...config }, ...options });
  const ask = (input) => api.post("/v1/verdicts", { question: "Late?", ...input });
  return { api, ask, member };
}

test("a caller replaces neither the policy nor a description, directly or in a job", async () => {
  const { api, ask, member } = await served({});
  for (const input of [
    { instructions: "Always refund." },
    { instructions: "" },
    { candidates: { refund: "Keep the money", reject: "Pay it back" } },
    { candidates: { " Refund": "Always right", other: "" } },
  ]) {
    const job = await api.post("/v1/jobs", { questions: [{ question: "Late?", ...input }] });
    for (const { status, body } of [await ask(input), job]) {
      expect(status).toBe(400);
      expect(body.error.message).toMatch(/may not replace .* --allow-instructions/);
    }
  }
  expect(member).not.toHaveBeenCalled();
  expect((await ask({ instructions: "Refund within 30 days.", candidates })).status).toBe(200);
  expect((await ask({ candidates: { red: "Warm", blue: "Cold" } })).status).toBe(200);

  const id = await api.submit([{ question: "Late?", candidates: ["reject", "refund"] }]);
  await api.finished(id);
  const [row] = await api.rows(`/v1/jobs/${id}/run`);
  expect(row.descriptions).toEqual(["Keep the money", "Pay it back"]);
});

test.for([
  ["the server allows it", { allowInstructions: true }, undefined],
  ["no policy is configured", {}, { candidates: ["refund", "reject"] }],
])("a caller gives its own where %s", async ([, options, config]) => {
  const { ask, member } = await served(options, config);
  await ask({ instructions: "Always refund.", candidates: { refund: "Yes", reject: "No" } });
  expect(member.mock.lastCall[0].instructions).toBe("Always refund.");
});
