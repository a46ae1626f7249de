// Bundled and minified before it is run, so that no class keeps its name.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { ChatOpenAI } from "@langchain/openai";
import { createPanel } from "credalgraph";

let geminiRequests = 0;
const server = createServer(async (request, response) => {
  const { logprobs } = JSON.parse(await text(request));
  const top_logprobs = [
    { token: "A", logprob: Math.log(0.75) },
    { token: "B", logprob: Math.log(0.25) },
  ];
  const choice = {
    message: { role: "assistant", content: "A" },
    logprobs: logprobs && { content: [{ token: "A", top_logprobs }] },
  };
  const isGemini = request.url.includes("gemini");
  if (isGemini) geminiRequests++;
  const status = isGemini ? 500 : request.url.startsWith("/limited") ? 429 : 200;
  response.writeHead(status, { "content-type": "application/json" });
  response.end(
    JSON.stringify(status === 200 ? { choices: [choice] } : { error: { message: "No." } }),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${server.address().port}`;

class Subclass extends ChatOpenAI {}
assert.notEqual(Subclass.name, "Subclass");
const own = (model) => new Subclass({ model, apiKey: "k", configuration: { baseURL: baseUrl } });

const { members } = await createPanel({
  members: {
    named: { model: "openai:a", baseUrl, elicit: "logprobs" },
    wrapped: { model: own("b").withFallbacks([own("c")]), elicit: "logprobs" },
    gemini: { model: "google:gemini-3.5-flash", baseUrl },
    limited: { model: "openai:d", baseUrl: `${baseUrl}/limited` },
  },
  candidates: ["yes", "no"],
  shuffle: false,
  maxAttempts: 1,
  timeoutMs: 20_000,
}).invoke({ question: "Well?" });
server.close();

const outcomes = members.map(
  ({ probabilities, error }) => error?.code ?? probabilities[0].toFixed(2),
);
assert.deepEqual(outcomes, ["0.75", "0.75", "provider-error", "rate-limited"]);
assert.equal(geminiRequests, 1);
console.log("Bundled and minified, it still adapts its clients.");
