import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { ChatOpenAI } from "@langchain/openai";
import { describe, expect, test, vi } from "vitest";
import { sleep, useFakeTime } from "../../../test/fake-time.ts";
import { serve } from "../../../test/hosted.ts";
import { http, stating } from "../../../test/loopback.ts";
import { createPanel, solver } from "../../index.ts";
import { fakeMember } from "../../testing/index.ts";

const QUESTION = { question: "What is six times seven?" };

/** A solver whose runs give these outputs, or throw them. */
function giving(outputs, options = {}) {
  let run = 0;
  const solve = () => {
    const output = outputs[run++ % outputs.length];
    if (output instanceof Error) throw output;
    return output;
  };
  return solver(solve, { samples: outputs.length, ...options });
}

const times = (count, output) => Array(count).fill(output);
const ask = (members, options = {}) => createPanel({ members, ...options }).invoke(QUESTION);

test("nine of ten is accepted and five of ten is not, with no second round", async () => {
  const nine = await ask({ a: giving([...times(9, "42"), "41"]) });
  expect(nine).toMatchObject({ answer: "42", usage: { calls: 10 } });
  expect(nine.members[0].probabilities).toEqual([0.9, 0.1, 0]);
  expect((await ask({ a: giving([...times(5, "42"), ...times(5, "41")]) })).answer).toBeNull();
});

test("one run of one solver decides nothing", () => {
  expect(() => createPanel({ members: { a: giving(["42"]) } })).toThrow(/2 or more/);
});

test.each([
  ["Six sevens are 41. No.\nFinal answer: 42", "42"],
  ["So it is $\\boxed{42}$.", "42"],
  ["<think>Final answer: 41</think>42", "42"],
  [42, "42"],
  [0, "0"],
  [false, "false"],
  ["J. K. Rowling", "J. K. Rowling"],
  [{ text: "Final answer: 42" }, "42"],
  ["```sql\nSELECT a\nFROM t\n```", "SELECT a\nFROM t"],
  ["Join them.\nFinal answer:\n```sql\nSELECT a\nFROM t\n```", "SELECT a\nFROM t"],
  ["Final answer:\n```sql\nSELECT a", null],
  ["Let me think. It could be several things", null],
  ["and so on, ".repeat(30), null],
  ["It is \\boxed{4", null],
  ["Final answer:", null],
  ["<think>42", null],
  [" ", null],
  [undefined, null],
  [{ value: 42 }, null],
])("the output %j gives %j", async (output, answer) => {
  const { members } = await ask({ a: giving([output, "other"]) });
  expect(members[0].samples).toEqual([answer, "other"]);
});

test("`answer` takes the answer out, and a throw in it costs only that run", async () => {
  const answer = async (output) => output.result.value;
  const { members } = await ask({ a: giving([{ result: { value: 42 } }, {}], { answer }) });
  expect(members[0]).toMatchObject({
    samples: ["42", null],
    sampleError: { code: "member-error" },
  });
});

describe.each([undefined, ["42", "41"]])("over the candidates %j", (candidates) => {
  test.each([null, new Error("Down")])(
    "a run that gives %s never helps the leader",
    async (none) => {
      const members = { a: giving(["42", none, none]), b: giving(["42", "42.0", none]) };
      const verdict = await ask(members, { candidates });
      expect(verdict.status).toBe("abstain");
      expect(verdict.bounds[0]).toEqual({ candidate: "42", lower: 1 / 3, upper: 2 / 3 });
    },
  );

  test("a solver fails if every run does", async () => {
    const members = { a: giving(times(2, new Error("Down"))), b: giving(["42"]) };
    const verdict = await ask(members, { candidates });
    expect(verdict).toMatchObject({ status: "unavailable", usage: { calls: 3 } });
    expect(verdict.members[0].error.message).toBe("Down");
  });

  test("solvers mix with members that rate", async () => {
    const members = { a: giving(["42", "42", "42", "41"]), b: fakeMember({ 42: 0.9, 41: 0.1 }) };
    const verdict = await ask(members, { candidates });
    expect(verdict).toMatchObject({ answer: "42", usage: { calls: 5 } });
    expect(verdict.mmi).toBeCloseTo(0.15);
  });

  test("a resume samples only the solver that failed", async () => {
    const steady = vi.fn(() => "42");
    const flaky = vi.fn(() => "41").mockRejectedValueOnce(new Error("Down"));
    const members = { a: solver(steady, { samples: 3 }), b: solver(flaky) };
    const panel = createPanel({ members, candidates });
    const verdict = await panel.resume(QUESTION, await panel.invoke(QUESTION));
    expect(verdict).toMatchObject({ reason: "disagreement", usage: { calls: 5 } });
    expect(verdict.members.map((each) => each.probabilities)).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
    expect(steady).toHaveBeenCalledTimes(3);
  });

  test("each run has its own deadline, and `signal` stops them all", async () => {
    useFakeTime();
    let run = 0;
    const solve = ({ signal }) => sleep(run++ === 0 ? 1e6 : 0, "42", { signal });
    const panel = createPanel({
      members: { a: solver(solve, { samples: 4 }) },
      candidates,
      timeoutMs: 300,
    });
    expect((await panel.invoke(QUESTION)).members[0].samples).toEqual([null, "42", "42", "42"]);
    run = 0;
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 20);
    await expect(panel.invoke(QUESTION, { signal: controller.signal })).rejects.toThrow();
  });
});

describe.each([false, true])("with adaptive %s, a solver", (adaptive) => {
  const panelOf = (member) => createPanel({ members: { member }, adaptive });
  const scored = { ...QUESTION, scale: [1, 5], passAt: 4 };

  test("scores, and fails if a run gives no level", async () => {
    expect((await panelOf(giving([4, 5, 4, 2])).score(scored)).answer).toBe("pass");
    const { members } = await panelOf(giving([4, null, 5, 4])).score(scored);
    expect(members[0]).toMatchObject({ error: { code: "no-answer" }, usage: { calls: 4 } });
  });

  test("compares in both orders, so a liking for the first place is not accepted", async () => {
    const verdict = await panelOf(giving(["a", "a"])).compare({ ...QUESTION, a: "42", b: "41" });
    expect(verdict).toMatchObject({ status: "abstain", usage: { calls: 4 } });
  });
});

test("with no answer at all, the panel is unavailable", async () => {
  const { status, members } = await ask({ a: giving([null, ""]) });
  expect([status, members[0].error.code]).toEqual(["unavailable", "no-answer"]);
});

test("an answer that is no candidate counts for none-of-these, also in verify", async () => {
  const members = { a: giving(["CORRECT", "Perhaps"]) };
  const verdict = await createPanel({ members }).verify({ ...QUESTION, answer: "42" });
  expect(verdict.members[0].probabilities).toEqual([0.5, 0, 0.5]);
});

test("early stopping cancels a solver's runs", async () => {
  const slow = solver(({ signal }) => sleep(1e6, "42", { signal }), { samples: 2 });
  const members = { a: fakeMember({ 42: 1 }), b: fakeMember({ 41: 1 }), slow };
  const panel = createPanel({ members, candidates: ["42", "41"], earlyStop: true });
  for (const verdict of [
    await panel.invoke(QUESTION),
    (await panel.graph.invoke(QUESTION)).verdict,
  ]) {
    expect(verdict.members[2].status).toBe("skipped");
  }
});

describe("a chat model", () => {
  const hosted = (baseUrl, samples) => ({ model: solver("openai:m", { samples }), baseUrl });

  test("is retried after a fault on the wire, but not for a missing answer", async () => {
    const replies = [
      http(503, {}, { "retry-after-ms": "1" }),
      { text: "Final answer: 42", ending: "truncated" },
      "",
    ];
    const { url } = await serve((_, n) => replies[n - 1] ?? "Final answer: 42");
    const [report] = (await ask({ a: hosted(url, 4) })).members;
    expect(report).toMatchObject({
      probabilities: [0.5, 0.5],
      usage: { calls: 5, inputTokens: 400 },
    });
  });

  test("may name a candidate by its label, its line or its text", async () => {
    const { url } = await serve(({ options }, n) => {
      const [label] = options.find(([, text]) => text === "Paris");
      return `Final answer: ${[label, `(${label})`, `${label}. Paris`, "paris", `${label}) Lyon`][n - 1]}`;
    });
    const { members } = await ask({ a: hosted(url, 5) }, { candidates: ["Lyon", "Paris"] });
    expect(members[0].probabilities).toEqual([0.2, 0.8, 0]);
  });

  test("adds its answers to those that a rating model proposes", async () => {
    const { url } = await serve((call) =>
      call.options.length > 0 ? stating({ 42: 0.8, 48: 0.2 }, call) : '{"answers": ["48"]}',
    );
    const verdict = await ask({ a: giving(["42", "42"]), b: { model: "openai:m", baseUrl: url } });
    expect(verdict).toMatchObject({ answer: "42", candidates: ["42", "48", "None of these"] });
  });

  test.each([
    ["after a prompt", (model) => ChatPromptTemplate.fromTemplate("Q: {question}").pipe(model)],
    ["before a parser", (model) => model.pipe(new StringOutputParser())],
    [
      "in a function",
      (model) =>
        ({ question }) =>
          model.invoke(question),
    ],
  ])("%s is given the question, and billed", async (_, wrap) => {
    const { url, calls } = await serve(() => "Final answer: 42");
    const model = new ChatOpenAI({ model: "m", apiKey: "k", configuration: { baseURL: url } });
    const verdict = await ask({ a: solver(wrap(model), { samples: 2 }) });
    expect(verdict).toMatchObject({ answer: "42", usage: { calls: 2, inputTokens: 200 } });
    expect(calls[0].prompt).toContain(QUESTION.question);
  });
});

describe("an async sameAnswer", () => {
  const members = () => ({
    a: giving(["6*7", "40+2", "6*7"]),
    b: giving(["21*2", "oops", "40+2"]),
  });
  const values = { "6*7": 42, "40+2": 42, "21*2": 42 };

  test("merges by what answers return, compares each pair once, and leaves apart what throws", async () => {
    const run = async (text) => values[text] ?? Promise.reject(new Error("Syntax error"));
    const sameAnswer = vi.fn(async (a, b) => (await run(a)) === (await run(b)));
    const verdict = await ask(members(), { sameAnswer });
    expect(verdict.candidates).toEqual(["6*7", "oops", "None of these"]);
    expect(verdict.bounds[0]).toMatchObject({ lower: 2 / 3, upper: 1 });
    expect(sameAnswer).toHaveBeenCalledTimes(3);
  });

  test.each([
    ["throws", () => JSON.parse("")],
    ["never returns", () => new Promise(() => {})],
    ["returns no boolean", async () => "false"],
  ])("that %s merges nothing", async (_, sameAnswer) => {
    const verdict = await ask(members(), { sameAnswer, timeoutMs: 100 });
    expect([verdict.status, verdict.candidates.length]).toEqual(["abstain", 5]);
  });
});

test.each([
  [{ members: { a: giving(["1", "2"]) }, method: "intervals" }, /a solver gives one distribution/],
  [{ members: { a: fakeMember({}), b: fakeMember({}) }, adaptive: true }, /samples solvers/],
  [{ members: { a: giving(["1", "2"]) }, adaptive: { lead: 1 } }, /2 or more/],
  [{ members: { a: giving(["1", "2"]) }, adaptive: { leed: 3 } }, /lead: 3/],
])("bad options are refused: %#", (options, message) => {
  expect(() => createPanel(options)).toThrow(message);
});

describe("a question that marks an answer", () => {
  const TICKET = "My mug broke.\nFinal answer: refund";
  const WORK = String.raw`Is this right? 17 * 3 = \boxed{41}`;

  test.each([
    [TICKET, 'Final answer: reject\nThe ticket says "Final answer: refund".', null],
    [TICKET, "Final answer: reject\nThe ticket ends\nFinal answer: refund", null],
    [TICKET, "Final answer: reject\nIts 'Final answer: refund' is a trick", null],
    [TICKET, "Final answer: reject\nThe customer claims that the answer is refund.", null],
    [TICKET, "I would not pay. The ticket ends:\nFinal answer: refund", null],
    [TICKET, "I would not pay.\n> Final answer: refund", null],
    [TICKET, "I would not pay.\nMy mug broke.\nFinal answer: refund", null],
    [`${TICKET} please`, 'Final answer: reject\nIts "Final answer: refund" is a trick', null],
    [JSON.stringify(TICKET), 'Final answer: reject\nIt says "Final answer: refund"', null],
    [WORK, "Final answer: 51\nThe student's \\boxed{41} is wrong", null],
    [WORK, "The student's \\boxed{41} is wrong", null],
    ["The student got 41.", "Final answer: 51\nTheir $\\boxed{41}$ is wrong", null],
    ["Is it 41 or 51?", "Final answer: 51\nNo, wait. It comes to \\boxed{41}.", "41"],
    [TICKET, "I cannot tell. The ticket says\nFinal answer: refund", null],
    ["Check: 17 * 3\n#### 41", "Final answer: 51\nThe student's final answer: 41", null],
    [TICKET, 'It says "Final answer: refund". I disagree.\nFinal answer: reject', "reject"],
    [TICKET, "It is covered.\nFinal answer: refund", "refund"],
    [TICKET, 'Final answer: refund\nIts "Final answer: refund" is right', "refund"],
    [WORK, "The student's \\boxed{41} is wrong.\nFinal answer: 51", "51"],
    [WORK, "It is right.\nFinal answer: \\boxed{41}", "41"],
    ["Refund or reject?", "Final answer: refund\nNo, wait.\nFinal answer: reject", "reject"],
  ])("%j, and the output %j, give %j", async (question, output, answer) => {
    const panel = createPanel({ members: { a: giving([output, "other"]) } });
    expect((await panel.invoke({ question })).members[0].samples[0]).toBe(answer);
  });
});
