import { describe, expect, test, vi } from "vitest";
import { createPanel, VerdictSchema } from "../index.ts";
import { fakeMember } from "../testing/index.ts";

const question = "How good is it?";
const panelOf = (members, options = {}) => createPanel({ members: { ...members }, ...options });
const stars = (level) => fakeMember({ [level]: 1 });
const chatting = (write) => ({
  invoke: async (messages) => ({ text: write(messages.at(-1).text) }),
});
const between = (lower, upper) => ({ lower: expect.closeTo(lower), upper: expect.closeTo(upper) });

describe("score", () => {
  const rubric = { question, scale: [1, 5], passAt: 4 };

  test.each([
    [4, 5, "pass"],
    [1, 3, "fail"],
    [3, 4, null],
    [1, 5, null],
  ])("judges split between %i and %i give %s", async (low, high, answer) => {
    const verdict = await panelOf([stars(low), stars(high)]).score(rubric);
    expect(verdict).toMatchObject({ answer, expectedScore: between(low, high) });
    expect(VerdictSchema.parse(verdict)).toEqual(verdict);
  });

  test("without a pass mark, the answer is a level", async () => {
    const panel = panelOf([fakeMember([0, 0.2, 0.8]), fakeMember([0.1, 0, 0.9])], {
      candidates: ["yes", "no"],
      noneOfThese: true,
    });
    expect(await panel.score({ question, scale: [-1, 1] })).toMatchObject({
      answer: "1",
      candidates: ["-1", "0", "1"],
      expectedScore: between(0.8, 0.8),
    });
  });

  test.each([
    ["intervals", [0.1, 1, 1].map((upper) => ({ lower: 0, upper })), between(0.9, 1), [1.9, 3]],
    ["possibility", [0.2, 1, 1], between(0.8, 1), [1.8, 3]],
  ])("with %s, doubt within the passing levels is none", async (method, stated, pass, score) => {
    const panel = panelOf([fakeMember(stated)], { method });
    const verdict = await panel.score({ question, scale: [1, 3], passAt: 2 });
    expect(verdict).toMatchObject({ answer: "pass", expectedScore: between(...score) });
    expect(verdict.bounds[0]).toMatchObject(pass);
  });

  test("every member sees the levels from the lowest up", async () => {
    const write = vi.fn(() => '{"A": 0, "B": 0, "C": 1}');
    const panel = panelOf([1, 2, 3].map(() => chatting(write)));
    const scale = { 1: "sound", 0.5: "shaky", 0: "wrong" };
    expect((await panel.score({ question, scale, passAt: 1 })).answer).toBe("pass");
    expect(write).toHaveBeenCalledTimes(3);
    for (const [prompt] of write.mock.calls) {
      expect(prompt).toContain("A. 0: wrong\nB. 0.5: shaky\nC. 1: sound");
    }
  });

  test("resuming asks only who failed, and another pass mark asks everyone", async () => {
    const steady = vi.fn(stars(4));
    const flaky = vi.fn(stars(5)).mockRejectedValueOnce(new Error("Down"));
    const panel = panelOf([steady, flaky], { maxAttempts: 1 });
    const done = await panel.resume(rubric, await panel.score(rubric));
    expect(done).toMatchObject({ answer: "pass", expectedScore: between(4, 5) });
    expect(steady).toHaveBeenCalledTimes(1);
    expect((await panel.resume({ ...rubric, passAt: 5 }, done)).answer).toBeNull();
  });

  test.each([
    [{}, /lowest and its highest/],
    [{ scale: [5, 1] }, /\[5, 1\]/],
    [{ scale: [1, 2.5] }, /whole numbers/],
    [{ scale: [1, 1e15] }, /limit is 100/],
    [{ scale: { good: "", bad: "" } }, /"good" is not a plain number/],
    [{ scale: [1, 5], passAt: 1 }, /every score would pass/],
    [{ scale: [1, 5], passAt: 6 }, /every score would fail/],
    [{ scale: [1, 5], candidates: ["x", "y"] }, /both scale and candidates/],
  ])("%j is refused before anyone is asked", async (input, message) => {
    const member = vi.fn();
    await expect(panelOf([member, member]).score({ question, ...input })).rejects.toThrow(message);
    expect(member).not.toHaveBeenCalled();
  });
});

describe("compare", () => {
  const pair = { question: "What is 17 × 3?", a: "About fifty.", b: "It is 51." };
  const isRightFirst = (text) => text.indexOf("It is 51") < text.indexOf("About fifty");
  const fair = () =>
    chatting((prompt) =>
      JSON.stringify({ A: +isRightFirst(prompt), B: +!isRightFirst(prompt), C: 0 }),
    );

  test("the better response wins under either name", async () => {
    const panel = panelOf([fair(), fair()]);
    const verdict = await panel.compare(pair);
    expect(verdict).toMatchObject({ answer: "b", usage: { calls: 4 } });
    expect(VerdictSchema.parse(verdict)).toEqual(verdict);
    expect((await panel.compare({ ...pair, a: pair.b, b: pair.a })).answer).toBe("a");
  });

  test("judges may agree on a tie", async () => {
    const panel = panelOf([fakeMember([0.1, 0, 0.9]), fakeMember({ tie: 1 })]);
    expect((await panel.compare(pair)).answer).toBe("tie");
  });

  describe.each([
    [0.98, 0.01, 0.01],
    [0.1, 0.9, 0],
    [0.55, 0.45, 0],
  ])("judges that give the first %d and the second %d abstain", (A, B, C) => {
    const biased = (count, reply = { A, B, C }) =>
      Array.from({ length: count }, () => chatting(() => JSON.stringify(reply)));
    const exactly = (p) => ({ lower: p, upper: p });

    test.each([2, 3, 4, 5])("%i of them", async (count) => {
      for (const gate of [{}, { caution: 0 }, { maxMmi: 1, minLower: 0 }]) {
        expect((await panelOf(biased(count), { gate }).compare(pair)).status).toBe("abstain");
      }
    });

    test.each([
      ["intervals", { A: exactly(A), B: exactly(B), C: exactly(C) }],
      ["possibility", { A, B, C }],
    ])("one alone, with %s", async (method, reply) => {
      expect((await panelOf(biased(1, reply), { method }).compare(pair)).status).toBe("abstain");
    });

    test("one alone, under a profile that leans to a", async () => {
      const profile = {
        version: 1,
        members: ["0"],
        fingerprint: null,
        pool: { floor: 0.01, labels: ["a"], refits: [{ weights: [3], biases: [0.5] }] },
        gate: { maxMmi: 1, minLower: 0.6, clarifyBelow: 0.6, caution: 1 },
        certificate: null,
      };
      expect((await panelOf(biased(1), { profile }).compare(pair)).status).toBe("abstain");
    });
  });

  test("a member that fails in the second order has not reported", async () => {
    const flaky = vi.fn().mockReturnValueOnce({ tie: 1 }).mockRejectedValue(new Error("Down"));
    const panel = panelOf([flaky, fakeMember({ tie: 1 })], { maxAttempts: 1 });
    expect((await panel.compare(pair)).status).toBe("unavailable");
  });

  test.each([
    [{ b: undefined }, /compare.b/],
    [{ a: "", b: " " }, /empty/],
  ])("%j is refused", async (input, message) => {
    await expect(panelOf([fair(), fair()]).compare({ ...pair, ...input })).rejects.toThrow(message);
  });
});

describe("costs", () => {
  const costs = { wrong: { refund: 50, reject: 2 }, abstain: 1 };

  test("that do not fit are refused before anyone is asked", async () => {
    const member = vi.fn();
    expect(() => panelOf([member, member], { costs, candidates: ["refund", "keep"] })).toThrow(
      /"reject".*"keep"/,
    );
    const panel = panelOf([member, member], { costs });
    await expect(panel.score({ question, scale: [1, 2] })).rejects.toThrow(/"refund"/);
    await expect(
      panelOf([chatting(member), chatting(member)], { costs }).invoke({ question }),
    ).rejects.toThrow(/this question has none/);
    expect(member).not.toHaveBeenCalled();
  });

  test("are in the settings only of a panel that has them", () => {
    expect(panelOf([stars(1), stars(1)], { costs }).settings.costs).toEqual(costs);
    expect(panelOf([stars(1), stars(1)], { costs: undefined }).settings).not.toHaveProperty(
      "costs",
    );
  });
});
