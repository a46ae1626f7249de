import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { jsonLines, scratch } from "../../runs/test/scratch.ts";
import { simulatedQuestions, simulatedReplies } from "../test/simulated-model.ts";
import { chatModel, meansOf } from "../test/study.ts";
import type { StudyOptions } from "./options.ts";
import { planStudy } from "./perform-study.ts";
import { studyReport } from "./results/report.ts";
import { findingTable, gapSentences } from "./results/tables.ts";
import { runStudy } from "./run-study.ts";

const PRICE = { input: 1000, output: 10_000 };
const CHOICES = Array.from({ length: 16 }, (_, n) => ({
  question: `Question ${4 * n}?`,
  candidates: ["Right one", "Wrong one", "Wrong two"],
  answer: "Right one",
}));

/** By default 16 questions in 2 repeats, each with a prediction and a confidence: 64 calls. */
function prepare(rows: object[] = simulatedQuestions(16), write = simulatedReplies(0)) {
  const file = scratch();
  const { model, reply } = chatModel(write);
  const options: StudyOptions = {
    study: "ambiguity",
    panel: { members: { m: { model, price: PRICE } } },
    questions: [file("q.jsonl", jsonLines(rows))],
    out: file("journal.jsonl"),
    scores: ["vanilla"],
    repeats: 2,
  };
  return { options, reply, file };
}

describe("the journal", () => {
  test("a dry run counts the calls and writes nothing", async () => {
    const { options, reply } = prepare();
    expect((await planStudy(options)).estimate.calls).toBe(64);
    expect([reply.mock.calls.length, existsSync(options.out!)]).toEqual([0, false]);
  });

  test("a finished study is repeated for nothing, with the same result", async () => {
    const { options, reply } = prepare();
    const once = await runStudy(options);
    expect(await planStudy(options)).toMatchObject({ estimate: { calls: 0 }, recalled: 64 });
    const again = await runStudy(options);
    expect(reply).toHaveBeenCalledTimes(64);
    expect({ ...again, usage: once.usage }).toEqual(once);
  });

  test("an aborted study resumes, past a line that was cut short", async () => {
    const { options, reply } = prepare();
    const controller = new AbortController();
    const onProgress = ({ requests }: { requests: number }) => {
      if (requests === 25) controller.abort(new Error("Stop."));
    };
    const { signal } = controller;
    await expect(runStudy({ ...options, concurrency: 1, signal, onProgress })).rejects.toThrow(
      "Stop.",
    );
    appendFileSync(options.out!, '{"request":"12ab","mem');
    expect((await runStudy(options)).usage.calls).toBe(64 - 25);
    expect(reply).toHaveBeenCalledTimes(64);
    expect((await planStudy(options)).estimate.calls).toBe(0);
  });

  test("other instructions are other requests, and another study shares the rest", async () => {
    const { options } = prepare();
    await runStudy(options);
    const instructed = { ...options, panel: { ...options.panel, instructions: "Be brief." } };
    expect((await planStudy(instructed)).estimate.calls).toBe(64);
    expect((await planStudy({ ...options, study: "correctness" })).estimate.calls).toBe(0);
  });

  test.each(["notes", "notes\n", '{"id":"a"}\n'])("leaves a file of %j as it is", async (text) => {
    const { options, file } = prepare();
    const out = file("other", text);
    await expect(runStudy({ ...options, out })).rejects.toMatchObject({ code: "not-a-journal" });
    expect(readFileSync(out, "utf8")).toBe(text);
  });

  test("a limit on cost stops the study, and keeps what was bought", async () => {
    const { options, reply } = prepare();
    const limited = runStudy({ ...options, concurrency: 1, maxCost: 1.9 });
    await expect(limited).rejects.toMatchObject({ code: "study-stopped" });
    // A tenth call would take the bill to 2.
    expect(reply).toHaveBeenCalledTimes(9);
    expect((await planStudy(options)).recalled).toBe(9);
  });

  test("the limit holds for a model that reports no usage", async () => {
    const { options, reply } = prepare();
    const model = {
      invoke: async (messages) => ({ text: reply(messages.map(({ text }) => text).join("\n")) }),
    };
    const silent = { ...options, panel: { members: { m: { model, price: PRICE } } } };
    const maxCost = (await planStudy(silent)).estimate.cost! / 4;
    await expect(runStudy({ ...silent, maxCost })).rejects.toMatchObject({ code: "study-stopped" });
    expect(reply.mock.calls.length).toBeLessThan(32);
  });
});

describe("what is missing", () => {
  const failing = (fail: () => string) => {
    const simulated = simulatedReplies(0);
    return (prompt: string) => (/Question 3\?\nProposed/.test(prompt) ? fail() : simulated(prompt));
  };

  test("an unusable reply is counted, shown, left out, and not asked for again", async () => {
    const { options, reply } = prepare(
      undefined,
      failing(() => "Quite sure."),
    );
    const { findings, gaps } = await runStudy(options);
    expect(gaps).toMatchObject([{ method: "Vanilla", code: "invalid-reply", count: 2 }]);
    expect(findingTable(findings[0]!).rows[0]![1]).toMatch(/\(30\/32\)$/);
    expect(gapSentences(gaps)[0]).toMatch(/^m lost 2 values of Vanilla/);
    await runStudy(options);
    expect(reply).toHaveBeenCalledTimes(62 + 2 * 3);
  });

  test("a failure of the provider is asked for again", async () => {
    const { options } = prepare(
      undefined,
      failing(() => JSON.parse("Down")),
    );
    expect((await runStudy(options)).gaps).toMatchObject([{ code: "member-error", count: 2 }]);
    expect((await planStudy(options)).estimate.calls).toBe(2);
  });

  test("a member that always fails stops the study early", async () => {
    const { options, reply } = prepare(simulatedQuestions(200), () => {
      throw Object.assign(new Error("No such key."), { status: 401 });
    });
    await expect(runStudy(options)).rejects.toThrow(/5 times in a row.*API key/);
    expect(reply.mock.calls.length).toBeLessThan(15);
  });

  test("a classifier gives the scores that it can, and no number for the rest", async () => {
    const { options } = prepare(CHOICES);
    const classifier = ({ question }: { question: unknown }) =>
      String(question).length % 2 ? { "Right one": 1 } : { "Right one": 0.4, "Wrong one": 0.6 };
    const panel = { members: { classifier } };
    const scores = ["definetti", "vanilla"];
    const { findings, gaps } = await runStudy({ ...options, study: "correctness", panel, scores });
    expect(findings[0]!.rows.map(({ cells }) => cells[0]!.mean)).toEqual([1, null]);
    expect(gapSentences(gaps)).toEqual([expect.stringMatching(/^classifier cannot give: Vanilla/)]);
  });

  test("a local model gives samples that vary, and no Credal from likelihoods that cannot", async () => {
    let draws = 0;
    const local = {
      load() {},
      likelihoods() {},
      async invoke(_: unknown, { temperature }: { temperature?: number }) {
        return { text: temperature === 0 ? "Greedy" : `Draw ${draws++}` };
      },
    };
    const { options } = prepare();
    const panel = { members: { local } } as unknown as StudyOptions["panel"];
    const scores = ["semantic-entropy", "credal"];
    const levels = { study: "examples", examples: [1], sets: 1, samples: 4 } as const;
    const { findings, gaps } = await runStudy({ ...options, ...levels, panel, scores });
    expect(meansOf(findings[0], "semantic-entropy")).toEqual([2]);
    expect(gaps).toMatchObject([{ method: "Credal", code: "unsupported" }]);
  });

  test("one class gives a message, not NaN", async () => {
    const { options } = prepare(CHOICES.filter((_, n) => n % 4 === 0));
    const { findings } = await runStudy({ ...options, study: "correctness" });
    const { rows, caption } = findingTable(findings[0]!);
    expect(rows).toEqual([["Vanilla", "– *"]]);
    expect(caption).toMatch(/needs both classes/);
  });
});

describe("question files", () => {
  test("every default score runs on given candidates, with a column and a rank for each file", async () => {
    const { options, file } = prepare(CHOICES);
    const lines = CHOICES.map(({ question, candidates, answer }) => {
      return `${question},${candidates.join("|")},${answer}`;
    });
    const table = file("t.csv", ["question,candidates,answer", ...lines].join("\r\n"));
    const questions = [...options.questions!, table];
    const result = await runStudy({
      ...options,
      study: "correctness",
      scores: undefined,
      questions,
    });
    expect(result.gaps).toEqual([]);
    expect(result.findings.map(({ columns }) => columns)).toEqual([["m · q", "m · t"]]);
    expect(result.findings[0]!.rows.every(({ averageRank }) => averageRank! >= 1)).toBe(true);
    const costOf = (name: string) => result.costs.find(({ method }) => method === name);
    expect(costOf("ProbInt")).toMatchObject({ calls: 2, cost: expect.closeTo(0.4, 9) });
    expect(costOf("Credal")).toMatchObject({ calls: 6 });
  });

  test("the reference is the file's distribution, or else is said to be assumed", async () => {
    const answers = ["Right one", "Right two"];
    const shares = [
      [5, 5],
      [9, 1],
    ];
    const rows = shares.map((probabilities, i) => {
      return { question: `Question ${1 + 4 * i}?`, answers, probabilities };
    });
    const run = (given: object[]) => runStudy({ ...prepare(given).options, study: "reference" });
    const [, stated] = (await run(rows)).findings;
    const truths = stated!.chart.kind === "scatter" ? stated!.chart.points.map((p) => p.truth) : [];
    expect(truths.sort()).toEqual([expect.closeTo(0.469, 3), 1]);
    expect(stated!.caption).not.toMatch(/equally likely/);
    const [assumed] = (await run(rows.map(({ question }) => ({ question, answers })))).findings;
    expect(assumed!.caption).toMatch(/2 questions .* equally likely/);
  });

  test("the studies of section 4 take a file too, and its text stays text in the page", async () => {
    const rows = CHOICES.map((row) => ({ ...row, candidates: [...row.candidates, "<script>"] }));
    const { options, reply } = prepare(rows);
    const { findings } = await runStudy({ ...options, study: "examples", examples: [0, 3] });
    expect(meansOf(findings[0], "error")).toHaveLength(2);
    expect(
      reply.mock.calls.some(([prompt]) => prompt.match(/\? -> RIGHT ONE/gi)?.length === 3),
    ).toBe(true);

    const members = { ...options.panel.members, "<b>": chatModel(simulatedReplies(1)).model };
    const ensemble = { study: "ensemble", scores: undefined, panel: { members } } as const;
    const result = await runStudy({ ...options, ...ensemble });
    expect(meansOf(result.findings[1], "mean-panel")[0]).toBeGreaterThan(0.8);
    const each = await runStudy({ ...options, study: "correctness", panel: { members } });
    expect(await studyReport(each)).not.toMatch(/<script>|<b>/);
  });

  test.each<[string, Partial<StudyOptions>, object[]?]>([
    ["needs questions", { questions: [] }],
    ["no score", { scores: ["best"] }],
    ["compares models", { scores: ["credal-panel"] }],
    ["compares models", { study: "ensemble", scores: undefined }],
    ["no use for scores", { study: "decisions" }],
    ["no use for noise", { noise: [0.1] }],
    ["holds examples fixed", { study: "noise", examples: [1, 2] }],
    ["80 examples need 81 rows", { study: "noise" }],
    ["samples", { samples: 1 }],
    ["needs prices", { maxCost: 1, panel: { members: { m: "ollama:any" } } }],
    ["no question is ambiguous", {}, CHOICES],
    ["has no right answer", { study: "correctness" }, [{ question: "Why?" }]],
    ["true or false", {}, [{ question: "Why?", ambiguous: "no" }]],
    ["each of the 1 answers", {}, [{ question: "Why?", answer: "So", probabilities: [1, 1] }]],
    ["as text", {}, [{ question: [{ role: "user", content: "Why?" }] }]],
  ])("says %j before any call", async (message, changes, rows) => {
    const { options, reply } = prepare(rows);
    await expect(runStudy({ ...options, ...changes })).rejects.toThrow(message);
    expect([reply.mock.calls.length, existsSync(options.out!)]).toEqual([0, false]);
  });
});
