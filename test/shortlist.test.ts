import { MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { createPanel, panelState } from "../packages/agents/src/index.ts";
import { WordCounts } from "../packages/agents/test/word-counts.ts";
import { aggregate } from "../packages/core/src/index.ts";
import { seededRandom } from "../packages/core/src/random.ts";
import { calibrate } from "../packages/eval/src/index.ts";
import { planBatch } from "../packages/runs/src/index.ts";
import { jsonLines, scratch } from "../packages/runs/test/scratch.ts";
import { chatting } from "./conformance/row.ts";

/** Labels such as "a3 b7", which lie the nearer the more words they share. */
const labels = (count: number) =>
  Array.from({ length: count }, (_, i) => `a${i % 32} b${Math.floor(i / 32)}`);

/** A chat model that is sure of what `choose` picks from the prompt, or else of none-of-these. */
function chat(choose: (prompt: string) => string | undefined) {
  const prompts: string[][] = [];
  const model = chatting((prompt) => {
    const options = [...prompt.matchAll(/^([A-Z]+)\. (.*)$/gm)];
    prompts.push(options.map(([, , text]) => text!));
    const picked = options.find(([, , text]) => text === choose(prompt)) ?? options.at(-1);
    return JSON.stringify(
      Object.fromEntries(options.map((each) => [each[1], Number(each === picked)])),
    );
  });
  return { model, prompts };
}

const router = (model, more = {}) => ({
  members: { e: new WordCounts(), chat: model },
  candidates: labels(150),
  shortlist: 8,
  ...more,
});

test("embedders and functions take 1,000 labels, and only a prompt is held to 100", async () => {
  const members = { e: new WordCounts(), f: () => ({ "a3 b7": 1 }) };
  const panel = createPanel({ members, candidates: labels(1000), noneOfThese: true });
  expect((await panel.invoke({ question: "a3 b7" })).answer).toBe("a3 b7");
  expect(() => createPanel({ members, candidates: labels(1001) })).toThrow(/limit is 1000/);

  const { model } = chat(() => "");
  expect(() => createPanel(router(model, { shortlist: undefined }))).toThrow(
    /one prompt.*shortlist/,
  );
  const open = createPanel({ members: { ...members, model } });
  await expect(open.invoke({ question: "Which?", candidates: labels(101) })).rejects.toThrow(
    /one prompt/,
  );
});

test("a prompt holds the best eight, in an order that owes nothing to their ranking", async () => {
  const { model, prompts } = chat(() => "a3 b2");
  const verdict = await createPanel(router(model, { shuffle: false })).invoke({
    question: "a3 a3 b2",
  });
  expect(verdict.answer).toBe("a3 b2");
  const best = ["a3 b0", "a3 b1", "a0 b2", "a1 b2", "a3 b2", "a10 b2", "a3 b3", "a3 b4"];
  expect(prompts).toEqual([[...best, "None of these"]]);
});

test("a short list and a scale are shown whole", async () => {
  const { model, prompts } = chat(() => "1");
  const panel = createPanel(router(model, { shortlist: 2 }));
  await panel.invoke({ question: "a1", candidates: labels(2) });
  await panel.score({ question: "1", scale: [1, 5] });
  expect(prompts.map(({ length }) => length)).toEqual([3, 5]);
});

test.each([
  [/made by embedding models/, { members: { a: chat(() => "").model, b: () => ({}) } }],
  [/shortlist/, { shortlist: 100 }],
  [/shortlist/, { shortlist: 0 }],
])("refuses %s (%#)", (message, more) => {
  expect(() => createPanel(router(chat(() => "").model, more))).toThrow(message);
});

test.each([
  { gate: { maxMmi: 1, caution: 0 } },
  { gate: { maxMmi: 1 }, costs: { wrong: 1, abstain: 5 } },
])("a label that a member was not shown is never accepted (%#)", (options) => {
  const sure = ["a", "b", "c"].map((id) => ({
    id,
    status: "ok" as const,
    probabilities: [1, 0, 0],
  }));
  const decide = (shown) =>
    aggregate(
      {
        candidates: ["x", "y", "z"],
        members: [...sure, { id: "chat", status: "ok", probabilities: [0, 0.5, 0.5], shown }],
      },
      options,
    );
  expect(decide(undefined).answer).toBe("x");
  expect(decide(["y", "z"]).answer).toBeNull();
});

test("a graph that resumes between the stages still has the shortlist", async () => {
  const stop = new AbortController();
  const { model, prompts } = chat(() => "a3 b2");
  vi.spyOn(model, "invoke").mockImplementationOnce(() => {
    stop.abort();
    return new Promise(() => {});
  });
  const embedder = new WordCounts();
  const panel = createPanel(router(model, { members: { e: embedder, chat: model } }));
  const graph = new StateGraph(new StateSchema({ question: z.string(), verdict: z.any() }))
    .addNode("route", panel.asNode())
    .addEdge(START, "route")
    .compile({ checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "1" }, durability: "sync" as const };
  await expect(
    graph.invoke({ question: "b2 a3" }, { ...config, signal: stop.signal }),
  ).rejects.toThrow();
  expect((await graph.invoke(null, config)).verdict.answer).toBe("a3 b2");
  expect(prompts.map(({ length }) => length)).toEqual([9]);
  expect(embedder.asked.filter((text) => text === "b2 a3")).toHaveLength(1);
});

test("a graph wired by hand must ask the embedders first", async () => {
  const { nodes } = createPanel(router(chat(() => "a3 b2").model));
  const askingChatAfter = (node: "open" | "e") =>
    new StateGraph(new StateSchema({ question: z.string(), ...panelState }))
      .addNode("open", nodes.ballot)
      .addNode("e", nodes.member("e"))
      .addNode("chat", nodes.member("chat"))
      .addNode("decide", nodes.aggregator)
      .addEdge(START, "open")
      .addEdge("open", "e")
      .addEdge(node, "chat")
      .addEdge(["e", "chat"], "decide")
      .compile()
      .invoke({ question: "a3 b2" });
  expect((await askingChatAfter("e")).verdict?.answer).toBe("a3 b2");
  await expect(askingChatAfter("open")).rejects.toThrow(/"chat" runs before "e"/);
});

test("no quorum excuses an embedder, even where nobody else is to be asked", async () => {
  const members = { e: new WordCounts(), f: new WordCounts(), g: new WordCounts() };
  vi.spyOn(members.g, "embedDocuments").mockRejectedValue(new Error("It is down."));
  const statusWith = async (shortlist) => {
    const panel = createPanel({ members, candidates: labels(20), quorum: 2, shortlist });
    return (await panel.invoke({ question: "a3 b0" })).status;
  };
  expect([await statusWith(undefined), await statusWith(8)]).toEqual(["accept", "unavailable"]);
});

test("a batch's estimate counts only the shortlist's candidates", async () => {
  const path = scratch();
  const questions = path("q.jsonl", jsonLines([{ question: "a3 b2" }]));
  const estimateOf = async (more) => {
    const panel = router(chat(() => "").model, more);
    return (await planBatch({ panel, questions, out: path("run.jsonl") })).estimate.outputTokens;
  };
  expect(await estimateOf({})).toBe(await estimateOf({ candidates: labels(8) }));
});

describe("calibrating", async () => {
  // The embedders see one word of the answer. The chat model knows it, if it is on the list.
  const answers = new Map<string, string>();
  const { model } = chat((prompt) => answers.get(/\.{3,}/.exec(prompt)![0]));
  const options = router(model, {
    members: { e: new WordCounts(), f: new WordCounts(), chat: model },
  });
  const panel = createPanel(options);
  const random = seededRandom("shortlist");
  const rows = await Promise.all(
    Array.from({ length: 240 }, async (_, i) => {
      const answer = labels(150)[Math.floor(150 * random())]!;
      const mark = ".".repeat(i + 3);
      answers.set(mark, answer);
      // One message in twenty has no word, so that the embedders fail.
      const question = `${i % 20 === 0 ? "" : i % 2 ? answer : answer.split(" ")[0]} ${mark}`;
      const { candidates, noneOfThese, members } = await panel.invoke({ question });
      return {
        id: `${i}`,
        question,
        answer,
        candidates,
        noneOfThese,
        members,
        panel: panel.settings,
      };
    }),
  );

  test.each([{}, { cascade: true }])(
    "keeps the embedders, and ties the profile to them: %j",
    async (more) => {
      const { profile, warnings } = await calibrate(rows, { maxError: 0.1, ...more });
      expect(profile!.members.toSorted()).toEqual(["chat", "e", "f"]);
      if (more.cascade) {
        expect(profile!.cascade!.stages[0]!.members.slice(0, 2)).toEqual(["e", "f"]);
        const compared = profile!.comparison!.options.map(({ name }) => name);
        expect(compared).toEqual(["cascade", "panel", "e + f"]);
      }
      expect(warnings).toContainEqual(expect.stringMatching(/151 labels, only the 100/));

      const using = (changes) => createPanel({ ...options, profile: profile!, ...changes });
      const verdict = await using({}).invoke({ question: rows[2]!.question });
      expect(verdict).toMatchObject({ answer: rows[2]!.answer, certificate: { maxError: 0.1 } });
      expect(() => using({ shortlist: 9 })).toThrow(/does not fit/);
      expect(() => using({ members: { ...options.members, g: new WordCounts() } })).toThrow(
        /does not fit/,
      );
    },
  );

  test("keeps them without labels too", async () => {
    const unlabelled = rows.map(({ answer, ...row }) => row);
    const { profile } = await calibrate(unlabelled, { coverage: 0.5, maxMembers: 2 });
    expect(profile!.members).toEqual(["e", "f"]);
  });

  test("refuses a limit on members that would drop one", async () => {
    await expect(calibrate(rows, { maxError: 0.1, maxMembers: 1 })).rejects.toThrow(/needs its 2/);
  });

  test("counts another answer as wrong where the right one was left off", async () => {
    const leftOff = rows.map((row, i) => {
      const { shown } = row.members[2] as { shown?: string[] };
      return i % 3
        ? row
        : { ...row, answer: row.candidates.find((name) => !shown?.includes(name))! };
    });
    expect((await calibrate(leftOff, { maxError: 0.1 })).profile).toBeNull();
  });
});
