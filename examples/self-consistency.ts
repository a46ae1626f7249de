// A vote over sampled answers: by hand, and then as a panel of solvers.
import { createPanel, solver } from "credalgraph";
import { solvingModels } from "./members.ts";

const [first, second] = await solvingModels();

/** One worked solution. Any function, chain, agent or model will do. */
async function solve(model: typeof first, question: string): Promise<string> {
  const reply = await model.invoke([
    ["system", 'Work it out briefly, and end with "The answer is …".'],
    ["human", "What is 3 + 4?"],
    ["ai", "3 + 4 = 7. The answer is 7."],
    ["human", question],
  ]);
  return reply.text;
}

// Before: the commonest answer wins, whether it has six votes of six or one.
async function vote(question: string) {
  const solutions = await Promise.all(Array.from({ length: 6 }, () => solve(first, question)));
  const answers = solutions.flatMap((text) => /answer is (\d+)/.exec(text)?.[1] ?? []);
  const count = (answer: string) => answers.filter((each) => each === answer).length;
  return answers.toSorted((a, b) => count(b) - count(a))[0];
}

// After: at most as many calls, and an answer only if both models keep giving it.
const panel = createPanel({
  members: {
    first: solver(({ question }) => solve(first, String(question)), { samples: 3 }),
    second: solver(({ question }) => solve(second, String(question)), { samples: 3 }),
  },
  adaptive: true,
  timeoutMs: 240_000,
});

for (const question of ["What is 2 + 3?", "What is 47 * 83?"]) {
  const verdict = await panel.invoke({ question });
  console.log(`${question}\n  vote: ${await vote(question)}`);
  console.log(`  panel: ${verdict.answer ?? verdict.reason}, in ${verdict.usage.calls} calls`);
  for (const member of verdict.members) {
    console.log(`    ${member.id}:`, member.status === "ok" ? member.samples : member.status);
  }
}
