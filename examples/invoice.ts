// An invoice as a record. The fields that the panel is sure of stand, and a person gives the rest.
import {
  INTERRUPT,
  isInterrupted,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import {
  answerReview,
  createPanel,
  humanReview,
  type ReviewRequest,
  reviewSchema,
  routeByReview,
  routeByVerdict,
  type VerdictOn,
} from "credalgraph";
import { z } from "zod";
import { readers } from "./invoice/readers.ts";
import { hosted, members } from "./members.ts";

const Invoice = z.object({
  number: z.string().describe("The invoice's own number"),
  issued: z.iso.date(),
  currency: z.enum(["EUR", "USD", "GBP"]),
  total: z.number().describe("The amount to pay"),
  buyer: z.object({ order: z.string().nullable().describe("The buyer's order number") }),
  lines: z.array(z.object({ sku: z.string(), quantity: z.int(), price: z.number() })),
  summary: z.string().describe("What was bought, in a sentence"),
});
const rules = { matchBy: { lines: "sku" }, unchecked: ["summary"] };

const clear = `Invoice no: A-1041
Date: 2026-03-02
2 x DESK-1 at 350.00
4 x LAMP-3 at 25.00
Total: 800.00 EUR`;
const doubtful = `Invoice no: A-1042
Date: 2026-03-09
Your order: PO-77
3 x DESK-1 at 350.00
1 x SOFA-9 at 150.00
1 x LAMP-3 at 25.00, cancelled
Total: 1200.00 EUR
Less deposit: 200.00
Due: 1000.00 EUR`;

// The default local models are too small to fill in a form, so without keys two parsers do.
const panel = createPanel({ members: hosted ? members : readers });

const record = await panel.extract(Invoice, { question: clear, ...rules });
if (record.status === "accept") console.log(`Pay ${record.value.total} ${record.value.currency}.`);
else console.log(`Unsure of ${record.unsure.join(" and ")}.`);

const State = new StateSchema({
  question: z.string(),
  verdict: z.custom<VerdictOn<typeof Invoice>>().optional(),
  reviewed: reviewSchema().optional(),
  booked: Invoice.optional(),
});

const graph = new StateGraph(State)
  .addNode("read", panel.asNode({ schema: Invoice, ...rules }))
  .addNode("review", humanReview())
  .addNode("book", ({ verdict, reviewed }) => ({
    booked: verdict!.value ?? Invoice.parse(JSON.parse(reviewed!.answer!)),
  }))
  .addEdge(START, "read")
  .addConditionalEdges("read", routeByVerdict({ accept: "book", otherwise: "review" }))
  .addConditionalEdges("review", routeByReview({ answered: "book", otherwise: "__end__" }))
  .compile({ checkpointer: new MemorySaver() });

const thread = { configurable: { thread_id: "invoice-1042" } };
let state = await graph.invoke({ question: doubtful }, thread);

if (isInterrupted<ReviewRequest>(state)) {
  const { reviewId, description } = state[INTERRUPT][0]!.value!;
  console.log(description);
  // Your review page would show what is in `verdict.unsure`, and send what a person typed.
  const answer = { total: 1000, "lines[LAMP-3]": "absent" };
  state = await answerReview(graph, { reviewId, answer }, thread);
}

console.log("Booked:", state.booked);
