// Run inside an application that has installed the package, and neither of its optional peers.
import assert from "node:assert/strict";
import { createPanel, routeByVerdict } from "credalgraph";
import { panelApproval } from "credalgraph/ai-sdk";
import { mmi } from "credalgraph/core";
import { auroc } from "credalgraph/eval";
import { ChatLocal } from "credalgraph/local";
import { panelMiddleware } from "credalgraph/middleware";
import { fakePanel } from "credalgraph/testing";

const question = "Well?";
const panel = fakePanel({ status: "accept", answer: "allow" });
const state = await panel.graph.invoke({ question });
assert.equal(routeByVerdict({ accept: "act", otherwise: "stop" })(state), "act");
assert.equal(mmi({ kind: "possibility", candidates: ["a", "b"], possibility: [1, 0.5] }), 0.5);
assert.equal(auroc([0, 1], [false, true]), 1);
assert(panelApproval({ panel, tools: { refund: {} } }));
assert(panelMiddleware({ panel, tools: { refund: {} } }).name);

const members = {
  claude: { model: "anthropic:any", baseUrl: "http://127.0.0.1:1" },
  local: new ChatLocal({ model: "HuggingFaceTB/SmolLM2-135M-Instruct" }),
};
const [claude, local] = (
  await createPanel({ members, candidates: ["a", "b"] }).invoke({ question })
).members;
assert.match(claude.error.message, /npm install @langchain\/anthropic/);
assert.match(local.error.message, /npm install node-llama-cpp/);
console.log("Every entry works, and missing peers are named.");
