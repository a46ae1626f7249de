// The embedding pair on hundreds of labels: what it answers, what a shortlist keeps and saves, and its speed.
// node benchmarks/many-labels.ts QUESTIONS.jsonl EXAMPLES
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { BaseMessage } from "@langchain/core/messages";
import { createPanel, type PanelOptions } from "credalgraph";
import { aggregate } from "credalgraph/core";
import { readExamples } from "credalgraph/eval";
import { atMost, printRows, race } from "./harness.ts";

const [path, examplesPath] = process.argv.slice(2);
if (!path || !examplesPath) {
  throw new Error("Give a file of {question, answer} lines, and a file of examples.");
}
/** An answer of null means that the message is off the list. */
const messages: { question: string; answer: string | null }[] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const examples = await readExamples(examplesPath);
const labels = Object.keys(examples);

const pair = <T>(examples: T) => ({
  minilm: { model: "local:sentence-transformers/all-MiniLM-L6-v2", examples },
  e5: { model: "local:intfloat/e5-small-v2", examples },
});
const routerOf = (candidates: string[], more: Partial<PanelOptions> = {}) =>
  createPanel({ members: pair(examples), candidates, noneOfThese: true, ...more });

/** Stands in for a chat model: it keeps its last prompt, and says that no candidate is right. */
let prompt = "";
const chat = {
  async invoke(sent: BaseMessage[]) {
    prompt = sent.map(({ text }) => text).join("\n");
    const letters = [...prompt.matchAll(/^([A-Z]+)\. /gm)].map(([, letter]) => letter);
    const stated = letters.map((letter) => [letter, Number(letter === letters.at(-1))]);
    return { text: JSON.stringify(Object.fromEntries(stated)) };
  },
};
const withChat = { members: { ...pair(examples), chat } } as unknown as Partial<PanelOptions>;

const [router, shortlisting] = [routerOf(labels), routerOf(labels, { ...withChat, shortlist: 8 })];
const counts = { onList: 0, answered: 0, wrong: 0, listed: 0, offListAccepted: 0 };
for (const { question, answer } of messages) {
  const { candidates, noneOfThese, members } = await shortlisting.invoke({ question });
  // The pair's own verdict, without the stand-in's report.
  const verdict = aggregate({ candidates, noneOfThese, members: members.slice(0, 2) });
  if (verdict.status === "unavailable") throw new Error(JSON.stringify(verdict.members));
  if (answer === null) {
    counts.offListAccepted += Number(verdict.answer !== null);
    continue;
  }
  counts.onList++;
  counts.answered += Number(verdict.answer !== null);
  counts.wrong += Number(verdict.answer !== null && verdict.answer !== answer);
  const report = members[2]!;
  counts.listed += Number(report.status === "ok" && report.shown?.includes(answer));
}

// OpenAI's tokenizer, which comes with LangChain.
const { getEncoding } = createRequire(import.meta.resolve("@langchain/core/messages"))(
  "js-tiktoken",
);
const encoding = getEncoding("o200k_base");

async function inputTokens(panel: typeof router): Promise<number> {
  const some = messages.slice(0, 20);
  let total = 0;
  for (const { question } of some) {
    await panel.invoke({ question });
    total += encoding.encode(prompt).length;
  }
  return total / some.length;
}
// A prompt holds at most 100 candidates, so the baseline has fewer labels than ours.
const most = labels.slice(0, 99);
const tokens = [await inputTokens(shortlisting), await inputTokens(routerOf(most, withChat))];

function asking(panel: typeof router) {
  let next = 0;
  return () => panel.invoke({ question: messages[next++ % messages.length]!.question });
}
const fifteen = routerOf(labels.slice(0, 15));
const message = await race(
  { ours: asking(router), baseline: asking(fifteen) },
  { rounds: 200, warmUps: 10 },
);

const folder = mkdtempSync(join(tmpdir(), "many-labels-"));
const config = join(folder, "router.json");
writeFileSync(config, JSON.stringify({ members: pair(resolve(examplesPath)), noneOfThese: true }));
function starting(file: string, question: string) {
  const ask = [`${import.meta.dirname}/../dist/cli.js`, "ask", question, "--config", file];
  return () => execFileSync(process.execPath, ask);
}
const readme = `${import.meta.dirname}/../examples/router/router.json`;
const start = await race(
  {
    ours: starting(config, Object.values(examples)[0]![0]!),
    baseline: starting(readme, "I'm locked out of my account."),
  },
  { rounds: 5 },
);
rmSync(folder, { recursive: true });

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
function share(work: string, value: number, side?: "≥" | "≤", target = 0) {
  const met = !side || (side === "≥" ? value >= target : value <= target);
  const goal = side ? `${side} ${percent(target)}` : "None";
  return { work, ours: percent(value), baseline: "", result: "", target: goal, met };
}
const exampleCount = Object.values(examples).flat().length;
printRows([
  share("On-list messages answered", counts.answered / counts.onList, "≥", 0.74),
  share("Wrong among those", counts.wrong / counts.answered, "≤", 0.045),
  share("Off-list messages accepted", counts.offListAccepted / (messages.length - counts.onList)),
  share("A shortlist of 8 holds the right label", counts.listed / counts.onList, "≥", 0.99),
  atMost(`A second start with ${exampleCount} examples, against the README's router`, start, 1.5),
  atMost(`A message among ${labels.length} labels, against 15`, message, 1.5),
  {
    work: `A chat member's input tokens with the shortlist, against ${most.length} labels without`,
    ours: tokens[0]!.toFixed(0),
    baseline: tokens[1]!.toFixed(0),
    result: `${(tokens[0]! / tokens[1]!).toFixed(2)}×`,
    target: "None",
    met: true,
  },
]);
