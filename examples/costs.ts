// A wrong payout costs 50 hand-overs, and a wrong refusal 2. The panel takes the cheapest action.
import { createPanel } from "credalgraph";
import { members } from "./members.ts";

const panel = createPanel({
  members,
  candidates: ["refund", "reject"],
  costs: { wrong: { refund: 50, reject: 2 }, abstain: 1 },
});
const verdict = await panel.invoke({ question: "The kettle arrived broken. Refund or reject?" });
console.log(verdict.status, verdict.answer, verdict.expectedCosts);

const judges = createPanel({ members });
const better = await judges.compare({ question: "What is 17 × 3?", a: "About 40.", b: "51." });
console.log(better.status, better.answer);
