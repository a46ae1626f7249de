// A scope is learnt in `eval`, recorded in `agents` and `runs`, and applied in `core`.
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { beforeEach, expect, test, vi } from "vitest";
import { createPanel, solver } from "../packages/agents/src/index.ts";
import { panelMiddleware } from "../packages/agents/src/middleware/index.ts";
import { shopAgent } from "../packages/agents/test/agent.ts";
import { serve } from "../packages/agents/test/hosted.ts";
import { aggregate } from "../packages/core/src/index.ts";
import { explain } from "../packages/core/src/internal.ts";
import { calibrate, evaluate } from "../packages/eval/src/index.ts";
import { replay } from "../packages/runs/src/index.ts";
import { storedRow } from "../packages/runs/src/rows/run-row.ts";
import { gather, jsonLines, scratch } from "../packages/runs/test/scratch.ts";

beforeEach(() => void vi.spyOn(process, "emitWarning").mockImplementation(() => {}));

const first = ({ candidates }) => ({ [candidates.toSorted()[0]]: 1 });
const members = { a: first, b: first };
const question = "Which?";

/** Labelled rows on which the panel is always right. */
async function rowsOf(options, inputOf) {
  const panel = createPanel(options);
  const rows = [];
  for (let n = 0; n < 40; n++) {
    const input = { question: `Question ${n}`, ...inputOf(n) };
    const verdict = await panel.invoke(input);
    rows.push(storedRow({ id: `${n}`, input, answer: verdict.leader }, panel.settings, verdict));
  }
  return rows;
}

const certify = async (rows) => (await calibrate(rows, { maxError: 0.3 })).profile;
const unframed = (rows) =>
  rows.map(({ verdict: { framing, ...verdict }, ...row }) => ({ ...row, verdict }));
const causeUnder = (profile) => async (input) =>
  (await createPanel({ members, profile }).invoke({ question, ...input })).lapse?.cause ?? "none";

const scale = { 1: "Bad", 2: "Good" };
const described = { a: "One", b: "Two" };
const SCOPES = {
  "two lists": [
    (n) => ({ candidates: n % 2 ? described : ["x", "y"] }),
    [{ candidates: ["y", "x"] }, "none"],
    [{ candidates: described }, "none"],
    [{ candidates: ["a", "b"] }, "wording"],
    [{ candidates: ["a", "x"] }, "candidates"],
    [{ candidates: ["x", "y", "z"] }, "candidates"],
  ],
  "an exam": [
    (n) => ({ candidates: [`a${n}`, `b${n}`] }),
    [{ candidates: ["x", "y", "z"] }, "none"],
    [{ verify: "x" }, "kind"],
  ],
  "an exam with lettered options": [
    (n) => ({ candidates: { a: `${n}`, b: `${-n}` } }),
    [{ candidates: described }, "none"],
    [{ candidates: ["x", "y"] }, "candidates"],
  ],
  "a list with a minority of others": [
    (n) => ({ candidates: n % 3 ? ["x", "y"] : [`a${n}`, `b${n}`] }),
    [{ candidates: ["a3", "b3"] }, "none"],
    [{ candidates: ["a", "b"] }, "candidates"],
  ],
  "a score": [
    () => ({ scale, passAt: 2 }),
    [{ scale, passAt: 2 }, "none"],
    [{ scale: { 1: "Good", 2: "Bad" }, passAt: 2 }, "wording"],
    [{ scale: [1, 5], passAt: 2 }, "wording"],
    [{ candidates: ["pass", "fail"] }, "kind"],
  ],
};

test.for(Object.keys(SCOPES))("the scope of %s, also from rows with no framing", async (name) => {
  const [inputOf, ...cases] = SCOPES[name];
  const rows = await rowsOf({ members }, inputOf);
  for (const profile of [await certify(rows), await certify(unframed(rows))]) {
    const causes = await Promise.all(cases.map(([input]) => causeUnder(profile)(input)));
    expect(causes).toEqual(cases.map(([, cause]) => cause));
  }
});

test("the compact log of a judge covers a score on its levels, and no other", async () => {
  const row = { candidates: ["1", "2"], members: { a: [1, 0], b: [1, 0] }, answer: "1" };
  const causeOf = causeUnder(
    await certify(Array.from({ length: 40 }, (_, id) => ({ id, ...row }))),
  );
  expect(await causeOf({ scale })).toBe("none");
  expect(await causeOf({ scale: [1, 3] })).toBe("candidates");
});

test("aggregate, replay and eval find a lapse in rows that were recorded with no profile", async () => {
  const profile = await certify(await rowsOf({ members }, () => ({ candidates: described })));
  const swapped = (n) => ({ question: `Later ${n}`, candidates: { a: "Two", b: "One" } });
  const rows = await rowsOf({ members }, swapped);
  const again = aggregate(rows[0].verdict, { profile });
  expect(explain(again)).toMatch(/^Abstained: "a" is not certified.* other descriptions/);
  const path = scratch()("run.jsonl", jsonLines(unframed(rows)));
  expect((await gather(replay(path, { profile })))[0].verdict.reason).toBe("uncertified");
  expect(await evaluate(rows, { profile })).toMatchObject({
    statuses: { accept: 0 },
    certificate: null,
    warnings: expect.arrayContaining([expect.stringContaining("lapses on 40 rows")]),
  });
  expect((await evaluate(rows, { profile, onLapse: "warn" })).statuses.accept).toBe(40);
});

test("another baseUrl is out of scope", async () => {
  const options = async () => {
    const { url } = await serve(() => '{"A": 1, "B": 0}');
    const hosted = (model) => ({ model, baseUrl: url });
    const both = { a: hosted("openai:one"), b: hosted("openai:two") };
    return { members: both, candidates: ["x", "y"], shuffle: false };
  };
  const [here, there] = [await options(), await options()];
  const profile = await certify(await rowsOf(here, () => ({ candidates: ["x", "y"] })));
  expect((await createPanel({ ...here, profile }).invoke({ question })).certificate).toBeTruthy();
  expect((await createPanel({ ...there, profile }).invoke({ question })).lapse.cause).toBe(
    "server",
  );
});

const BY_IDS = {
  version: 1,
  members: ["a"],
  fingerprint: null,
  pool: { floor: 0.001, refits: [{ weights: [1] }] },
  gate: { maxMmi: 1, minLower: 0.3, clarifyBelow: 0, caution: 1 },
  certificate: { maxError: 0.1, confidence: 0.9 },
  servedModels: { a: ["pinned"] },
};

/** A chat model whose replies are served by these models in turn, and then by the pinned one. */
const chat = (model: string, content: string, served: string[] = []) => ({
  model,
  invoke: vi.fn(async () => {
    const response_metadata = { model_name: served.shift() ?? "pinned" };
    return new AIMessage({ content, response_metadata });
  }),
});

test.for([
  [
    "sample",
    (served) => solver(chat("m", "Final answer: x", served), { samples: 5 }),
    { candidates: ["x", "y"] },
  ],
  [
    "order",
    (served) => chat("m", '{"A": 0, "B": 0, "C": 1}', served),
    { compare: { a: "1", b: "2" } },
  ],
])("another model in the first %s is a lapse", async ([, member, input]) => {
  const ask = (served) =>
    createPanel({ members: { a: member(served) }, profile: BY_IDS }).invoke({ question, ...input });
  expect((await ask([])).status).toBe("accept");
  expect(await ask(["fallback"])).toMatchObject({
    reason: "uncertified",
    lapse: { cause: "model", member: "a", message: expect.stringContaining('"fallback"') },
    members: [{ servedModel: "pinned", servedModels: ["fallback", "pinned"] }],
  });
});

const panelOf = (a) => createPanel({ members: { a }, candidates: ["x", "y"], profile: BY_IDS });
const REPLY = '{"A": 1, "B": 0}';

test("resume asks afresh where the models differ, or are not known", async () => {
  const earlier = await panelOf(chat("one", REPLY)).invoke({ question });
  const calls = async (model, poll) => {
    const member = chat(model, REPLY);
    await panelOf(member).resume({ question }, poll);
    return member.invoke.mock.calls.length;
  };
  expect(await calls("one", earlier)).toBe(0);
  expect(await calls("two", earlier)).toBe(1);
  expect(await calls("one", { ...earlier, framing: undefined })).toBe(1);
});

test("a graph that resumes under other models certifies nothing", async () => {
  const checkpointer = new MemorySaver();
  const thread = { configurable: { thread_id: "1" } };
  const graphOf = (model) => Object.assign(panelOf(chat(model, REPLY)).graph, { checkpointer });
  await graphOf("one").invoke({ question }, { ...thread, interruptBefore: ["aggregator"] });
  const { verdict } = await graphOf("two").invoke(null, thread);
  expect(verdict).toMatchObject({ reason: "uncertified", lapse: { cause: "members" } });
});

test("another temperature is out of scope, also where none was set", async () => {
  const options = (temperature) => {
    const [a, b] = ["one", "two"].map((model) => ({ ...chat(model, REPLY), temperature }));
    return { members: { a, b }, candidates: ["x", "y"], shuffle: false };
  };
  const profile = await certify(
    await rowsOf(options(undefined), () => ({ candidates: ["x", "y"] })),
  );
  const ask = (temperature) =>
    createPanel({ ...options(temperature), profile }).invoke({ question });
  expect((await ask(undefined)).certificate).toBeTruthy();
  expect((await ask(1.5)).lapse.cause).toBe("tuning");
});

test.for([
  [["all of these", "None of these"], undefined, ["x", "y"], undefined],
  [["a", "b", "None of these"], undefined, ["x", "y"], "candidates"],
  [["a", "b"], { x: 0.1 }, ["x", "y"], undefined],
])("a profile with no scope, biases for %j and limits for %j", async (given) => {
  const [labels, byAnswer, candidates, cause] = given;
  const refits = [{ weights: [1], biases: labels.map(() => 0) }];
  const profile = {
    ...BY_IDS,
    pool: { floor: 0.001, labels, refits },
    certificate: { ...BY_IDS.certificate, byAnswer },
  };
  const members = [{ id: "a", status: "ok", probabilities: [1, 0, 0] }];
  const poll = { candidates: [...candidates, "None of these"], noneOfThese: "None of these" };
  expect(aggregate({ ...poll, members }, { profile }).lapse?.cause).toBe(cause);
});

test("a guard runs nothing on a certificate that was made on other questions", async () => {
  const leaning = ({ candidates }) => {
    const [leader, other] = candidates.toSorted();
    return { [leader]: 0.8, [other]: 0.2 };
  };
  const outcomeUnder = async (candidates, options = {}, more = {}) => {
    const { scope } = await certify(await rowsOf({ members }, () => ({ candidates })));
    const profile = { ...BY_IDS, scope };
    const panel = createPanel({ members: { a: leaning }, profile, ...options });
    const { ran, start } = shopAgent([
      panelMiddleware({ panel, tools: { refund: true }, ...more }),
    ]);
    const [request] = (await start()).__interrupt__?.[0].value.actionRequests ?? [];
    return ran.length > 0 ? "ran" : (request?.verdict.reason ?? "refused");
  };
  expect(await outcomeUnder(["allow", "deny"])).toBe("ran");
  expect(await outcomeUnder(["allow", "deny"], { onLapse: "warn" })).toBe("ran");
  expect(await outcomeUnder(["x", "y"])).toBe("uncertified");
  expect(await outcomeUnder(["x", "y"], {}, { onDoubt: "deny" })).toBe("refused");
  expect(await outcomeUnder(["x", "y"], { onLapse: "warn" })).toBe("low-confidence");
});
