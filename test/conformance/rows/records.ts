import { INVOICE_JSON, reading, replyWith, VALUE } from "../../../packages/agents/test/records.ts";
import type { Row } from "../row.ts";
import { chatting, failing, saying } from "../row.ts";

const PROFILE = {
  version: 1,
  members: ["a", "b"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [0.5, 0.5] }] },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.05, confidence: 0.9 },
};
const STAGES = [
  {
    members: ["a"],
    reach: 1,
    pool: { floor: 0.01, refits: [{ weights: [1] }], margins: { down: 0.25, up: 3 } },
  },
  { members: ["b"], reach: 0.5 },
];
const CASCADE = { ...PROFILE, version: 2, certificate: null, cascade: { stages: STAGES } };
const withOther = (b, more = {}) => ({ members: { a: reading(), b }, ...more });
const both = (changes) => ({ members: { a: reading(changes), b: reading(changes) } });
const ACCEPTED = { status: "accept", value: VALUE, unsure: [], usage: { calls: 2 } };

const ROWS = [
  {
    name: "a function and a chat model agree",
    panel: withOther(chatting(() => replyWith())),
    verdict: ACCEPTED,
  },
  {
    name: "spellings of one value are merged",
    panel: withOther(
      reading({ total: "$120.50", vendor: { name: { "acme ltd.": 0.9 }, vat: "Not stated" } }),
    ),
    verdict: ACCEPTED,
  },
  {
    name: "two currencies are two values",
    panel: { members: { a: reading({ total: "$120" }), b: reading({ total: "€120" }) } },
    verdict: { status: "abstain", unsure: ["total"] },
  },
  {
    name: "a disputed field is unsure, and the others stand",
    panel: withOther(reading({ total: { 99: 0.7 } })),
    verdict: {
      status: "abstain",
      reason: "disagreement",
      unsure: ["total"],
      fields: {
        paid: { status: "accept", answer: "false" },
        total: {
          candidates: ["120.5", "99", "not stated", "None of these"],
          members: [{ probabilities: [1, 0, 0, 0] }, { probabilities: [0, 0.7, 0, 0.3] }],
        },
      },
    },
  },
  {
    name: "an even split needs clarifying",
    panel: both({ total: { 1: 0.5, 2: 0.5 } }),
    verdict: { status: "clarify", unsure: ["total"] },
  },
  {
    name: "a failure makes it unavailable, even beside a dispute",
    panel: { members: { a: reading(), b: reading({ total: 1 }), c: failing } },
    verdict: { status: "unavailable", fields: { total: { status: "abstain" } } },
  },
  {
    name: "a function that rates only candidates fails",
    panel: withOther(saying(1)),
    verdict: { status: "unavailable" },
  },
  {
    name: "a quorum excuses a failure",
    panel: { members: { a: reading(), b: reading(), c: failing }, quorum: 2 },
    verdict: { status: "accept", value: VALUE },
  },
  {
    name: "a required field that is not stated leaves no value",
    panel: both({ total: null }),
    verdict: { status: "abstain", unsure: ["total"], fields: { total: { answer: "not stated" } } },
  },
  {
    name: "so does one that the schema refuses",
    panel: both({ total: -5 }),
    verdict: { status: "abstain", unsure: ["total"], violations: [{ answers: { total: "-5" } }] },
  },
  {
    name: "stopping early cancels nobody",
    panel: { members: { a: reading(), b: reading({ total: 1 }), c: reading() }, earlyStop: true },
    verdict: { status: "abstain", unsure: ["total"] },
  },
  {
    name: "a certificate on questions is not lent to a record",
    panel: withOther(reading(), { profile: PROFILE }),
    verdict: { status: "abstain", reason: "uncertified", certificate: null },
  },
  {
    name: "costs decide each field",
    panel: { ...both({ total: { 120.5: 0.9 } }), costs: { wrong: 20, abstain: 1 } },
    verdict: { status: "abstain", unsure: ["total"] },
  },
  {
    name: "a cascade goes on while any field is unsettled",
    panel: {
      members: { a: reading({ total: { 120.5: 0.7 } }), b: reading() },
      profile: CASCADE,
    },
    verdict: { cascade: { stage: 2 }, usage: { calls: 2 } },
  },
  {
    name: "a cascade words an answer as the members that it heard do",
    panel: {
      members: { a: reading({ vendor: { name: "acme ltd.", vat: null } }), b: reading() },
      profile: CASCADE,
    },
    verdict: { value: { vendor: { name: "acme ltd." } }, cascade: { stage: 1 } },
  },
  {
    name: "a cascade merges wordings before it decides to stop",
    panel: {
      members: {
        a: reading({ vendor: { name: { "Acme Ltd": 0.5, "acme ltd.": 0.5 }, vat: null } }),
        b: reading(),
      },
      profile: CASCADE,
    },
    verdict: { status: "accept", cascade: { stage: 1 }, usage: { calls: 1 } },
  },
];

const text = { type: "string" };
const ORDER = {
  type: "object",
  properties: {
    lines: {
      type: "array",
      items: { type: "object", properties: { sku: text, price: { type: "number", minimum: 0 } } },
    },
    tags: { type: "array", items: { enum: ["urgent", "gift"] } },
    summary: text,
  },
};
const [DESK, LAMP] = [
  { sku: "A-7", price: 350 },
  { sku: "B-2", price: 25 },
];
const listing =
  (lines, more = {}) =>
  () => ({ lines, tags: ["gift"], summary: "Goods.", ...more });
const LISTS = [
  {
    name: "items are matched in any order, and prose comes from one member",
    panel: {
      members: { a: listing([DESK, LAMP]), b: listing([LAMP, DESK], { summary: "Things." }) },
    },
    verdict: {
      status: "accept",
      value: { lines: [DESK, LAMP], tags: ["gift"], summary: "Goods." },
      unchecked: { summary: "a" },
    },
  },
  {
    name: "a disputed item, field and label are each unsure",
    panel: {
      members: { a: listing([DESK, LAMP]), b: listing([{ ...DESK, price: 3 }], { tags: [] }) },
    },
    verdict: { status: "abstain", unsure: ["lines[A-7].price", "lines[B-2]", "tags[gift]"] },
  },
  {
    name: "a failed member's empty list is no evidence",
    panel: { members: { a: listing([]), b: failing } },
    verdict: { status: "unavailable" },
  },
  {
    name: "a cascade has only the items of the members that it heard",
    panel: {
      members: { a: listing([DESK]), b: listing([DESK, LAMP]) },
      profile: CASCADE,
    },
    verdict: { value: { lines: [DESK] }, cascade: { stage: 1 } },
  },
  {
    name: "a cascade goes on while a list may lack an item",
    panel: {
      members: { a: listing({ items: [DESK], complete: 0.6 }), b: listing([DESK, LAMP]) },
      profile: CASCADE,
    },
    verdict: { unsure: ["lines[B-2]"], cascade: { stage: 2 } },
  },
].map((row) => ({
  ...row,
  input: { schema: ORDER, matchBy: { lines: "sku" }, unchecked: ["summary"] },
}));

export default [...ROWS, ...LISTS].map(({ name, panel, verdict, input }) => ({
  name: `a record: ${name}`,
  panel: () => panel,
  input: input ?? { schema: INVOICE_JSON },
  verdict,
})) satisfies Row[];
