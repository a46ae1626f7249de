import { type Row, saying } from "../row.ts";

const price = { input: 1, output: 1 };

/** A chat model that is sure of the first label, and whose reply has these fields. */
const replying = (fields) => ({ invoke: async () => ({ text: '{"A": 1, "B": 0}', ...fields }) });
const beside = (b) => () => ({ members: { a: saying(1), b }, shuffle: false });

function rejecting(status, message) {
  return () => {
    throw Object.assign(new Error(message), { status });
  };
}

export default [
  {
    name: "a reply is cut off, under another client's key",
    panel: beside(replying({ response_metadata: { stopReason: "max_tokens" } })),
    verdict: { status: "unavailable" },
    members: ["ok", "truncated"],
  },
  {
    name: "a report says which model served it, and what was cached",
    panel: beside({
      model: replying({
        response_metadata: { finishReason: "COMPLETE", model: "m-2" },
        usage_metadata: { input_tokens: 1e6, input_token_details: { cache_read: 5e5 } },
      }),
      price: { ...price, cacheRead: 0.5 },
    }),
    verdict: {
      status: "accept",
      members: [{}, { servedModel: "m-2" }],
      usage: { cacheReadTokens: 5e5, cost: 0.75 },
    },
    members: ["ok", "ok"],
  },
  {
    name: "a priced member reports no usage",
    panel: beside({ model: saying(1), price }),
    verdict: { status: "accept", usage: { unreportedCalls: 1, cost: null } },
    members: ["ok", "ok"],
  },
  {
    name: "a provider's filter is no bad key",
    panel: beside(rejecting(403, "Your input was flagged.")),
    verdict: { status: "unavailable" },
    members: ["ok", "refused"],
  },
  {
    name: "an outage is marked as one",
    // A job on the server may wait out an outage that costs it the quorum.
    panel: () => ({
      members: { a: saying(1), b: saying(1), c: rejecting(402, "No credit.") },
      quorum: 2,
    }),
    verdict: { status: "accept", members: [{}, {}, { outage: true }] },
    members: ["ok", "ok", "quota-exhausted"],
  },
] satisfies Row[];
