import { aggregate } from "@credalgraph/core";
import { replayPoll } from "@credalgraph/core/internal";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createPanel, solver } from "../../index.ts";

const candidates = ["refund", "replace", "reject"];
const QUESTION = { question: "My mug broke" };
const DOWN = "a run that fails";

function panelOf(solvers, options = {}) {
  const members = solvers.map((outputs, i) => {
    let run = 0;
    const solve = () => {
      const output = outputs[run++ % outputs.length];
      if (output === DOWN) throw new Error("Down");
      return output;
    };
    return [`s${i}`, solver(solve, { samples: outputs.length })];
  });
  return createPanel({ members: Object.fromEntries(members), candidates, ...options });
}
const ask = (solvers, options) => panelOf(solvers, options).invoke(QUESTION);
const refunds = (count, ...others) => [...Array(count).fill("refund"), ...others];
const SHORT = refunds(3, DOWN, DOWN);

test("runs that failed do not agree with each other", async () => {
  const differing = [refunds(3, "replace", "replace"), refunds(3, "reject", "reject")];
  expect((await ask(differing)).status).toBe("abstain");
  const verdict = await ask([SHORT, SHORT]);
  expect(verdict).toMatchObject({ status: "unavailable", usage: { calls: 10 } });
  expect(verdict.members[0].error.message).toMatch(/^2 of its 5 runs failed.*Down$/);
});

test("a failure that could change nothing is no obstacle, and a lowered quorum allows any", async () => {
  const verdict = await ask([refunds(4, DOWN), refunds(4, DOWN)]);
  expect(verdict).toMatchObject({ answer: "refund", members: [{ failedSamples: [4] }, {}] });
  expect((await ask([SHORT, SHORT, SHORT], { quorum: 2 })).answer).toBe("refund");
});

test("a resume samples again the solvers whose failed runs mattered", async () => {
  const earlier = await ask([SHORT, SHORT]);
  const verdict = await panelOf([refunds(5), refunds(5)]).resume(QUESTION, earlier);
  expect(verdict).toMatchObject({ answer: "refund", usage: { calls: 20 } });
});

test("a replay under another gate allows for them too, but not where a row does not mark them", async () => {
  const verdict = await ask([SHORT, SHORT], { gate: { minLower: 0.9 } });
  expect(replayPoll(verdict, {}).status).toBe("unavailable");
  expect(aggregate(verdict).status).toBe("unavailable");
  const members = verdict.members.map(({ failedSamples, ...stored }) => stored);
  expect(replayPoll({ ...verdict, members }, {}).answer).toBe("refund");
});

test("what is accepted despite failed runs is accepted whatever they had said", async () => {
  const run = fc.oneof(
    { arbitrary: fc.constant("refund"), weight: 7 },
    { arbitrary: fc.constant(DOWN), weight: 2 },
    { arbitrary: fc.constantFrom("replace", "reject"), weight: 1 },
  );
  const solvers = fc.array(fc.array(run, { minLength: 3, maxLength: 6 }), {
    minLength: 2,
    maxLength: 3,
  });
  const gate = fc.record({
    maxMmi: fc.constantFrom(0.2, 0.3, 0.5),
    minLower: fc.constantFrom(0.3, 0.6),
    caution: fc.constantFrom(1, 0.5),
  });
  const profile = (weights) => ({
    version: 1,
    members: ["s0", "s1"],
    fingerprint: null,
    pool: { floor: 0.05, refits: [{ weights }, { weights: weights.toReversed() }] },
    gate: { maxMmi: 0.1, minLower: 0.7, clarifyBelow: 0.6, caution: 1 },
    certificate: null,
  });
  const options = fc.oneof(
    fc.record({ gate }),
    fc.record({ gate, costs: fc.constant({ wrong: 2.5, abstain: 1 }) }),
    fc.record({ profile: fc.constantFrom([0.3, 0.6], [1, 0.1]).map(profile) }),
  );
  const answers = fc.array(fc.constantFrom(...candidates, "other"), {
    minLength: 37,
    maxLength: 37,
  });
  let accepted = 0;
  const property = fc.asyncProperty(solvers, options, answers, async (runs, options, answers) => {
    const { answer } = await ask(runs, options);
    if (answer === null || !runs.flat().includes(DOWN)) return;
    accepted++;
    let drawn = 0;
    const draw = () => answers[drawn++ % answers.length];
    for (let trial = 0; trial < 12; trial++) {
      const said = runs.map((outputs, _, __, shared = draw()) =>
        outputs.map((output) => (output !== DOWN ? output : trial % 2 ? shared : draw())),
      );
      expect((await ask(said, options)).answer).toBe(answer);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(accepted).toBeGreaterThan(50);
});
