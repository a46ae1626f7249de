import OpenAI from "openai";
import { describe, expect } from "vitest";
import { serve } from "../../packages/server/test/serve.ts";
import { conforms } from "./table.ts";

/** The verdict that rides along, or the error if there is none. */
async function complete(url, { question, instructions, schema, ...rest }) {
  const { chat } = new OpenAI({ baseURL: `${url}/v1`, apiKey: "unused" });
  const turns = typeof question === "string" ? [{ role: "user", content: question }] : question;
  const request = {
    model: "default",
    messages: [{ role: "system", content: instructions ?? "" }, ...turns],
    response_format: schema && { type: "json_schema", json_schema: { name: "record", schema } },
    ...rest,
  };
  const { choices, verdict, error } = await chat.completions
    .create(request)
    .catch((error) => error);
  if (error) return error.verdict ?? error;
  const { content, refusal } = choices[0].message;
  expect(refusal === null).toBe(verdict.status === "accept");
  if (schema && content) expect(JSON.parse(content)).toEqual(verdict.value);
  else expect(content).toBe(verdict.answer);
  return verdict;
}

describe("the server, directly, as a chat completion and as a job", () =>
  conforms(async (panel, input) => {
    const api = await serve({ panel, allowInstructions: true });
    const direct = (await api.post("/v1/verdicts", input)).body;
    const completed = await complete(api.url, input);
    if (direct.error) {
      expect(completed.code).toBe(direct.error.code);
      throw new Error(direct.error.message);
    }
    const id = await api.submit([input]);
    await api.finished(id);
    const [row] = await api.rows(`/v1/jobs/${id}/run`);
    return [direct, completed, row.verdict];
  }));
