// The embedding pair as a router under the default gate, and its speed beside the chat pair's.
// node benchmarks/local-router.ts QUESTIONS.jsonl EXAMPLES
import { readFileSync } from "node:fs";
import { createPanel } from "credalgraph";
import { readExamples } from "credalgraph/eval";
import { localMembers } from "../examples/members.ts";
import { faster, printRows, race } from "./harness.ts";

/** An answer of null means that the message is off the list. */
type Message = { question: string; candidates: string[]; answer: string | null };

const [path, examplesPath] = process.argv.slice(2);
if (!path || !examplesPath) {
  throw new Error("Give a file of {question, candidates, answer} lines, and a file of examples.");
}
const lines = readFileSync(path, "utf8").trim().split("\n");
const messages: Message[] = lines.map((line) => JSON.parse(line));

const shared = { noneOfThese: true, timeoutMs: 600_000 };
const routerWith = (examples: Record<string, string[]>) =>
  createPanel({
    ...shared,
    members: {
      minilm: { model: "local:sentence-transformers/all-MiniLM-L6-v2", examples },
      e5: { model: "local:intfloat/e5-small-v2", examples },
    },
  });
const router = routerWith(await readExamples(examplesPath));
const chat = createPanel({ ...shared, members: localMembers });

async function ask(panel: typeof router, { question, candidates }: Message) {
  const verdict = await panel.invoke({ question, candidates });
  const failed = verdict.members.find((report) => report.status === "failed");
  if (failed) throw new Error(failed.error.message);
  return verdict.answer;
}

async function measure(panel: typeof router) {
  const outcomes = [];
  for (const message of messages) outcomes.push({ ...message, given: await ask(panel, message) });
  const accepted = outcomes.filter(({ given }) => given !== null);
  const onList = accepted.filter(({ answer }) => answer !== null);
  const offListed = messages.filter(({ answer }) => answer === null).length;
  return {
    answered: onList.length / (messages.length - offListed),
    wrong: onList.filter(({ answer, given }) => given !== answer).length / onList.length,
    offList: (accepted.length - onList.length) / offListed,
  };
}

const [ours, fromNames] = [await measure(router), await measure(routerWith({}))];
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const row = (work: string, name: keyof typeof ours, side: "≥" | "≤", target: number) => ({
  work: `${work}, against the labels' names alone`,
  ours: percent(ours[name]),
  baseline: percent(fromNames[name]),
  result: `${(100 * (ours[name] - fromNames[name])).toFixed(1)} points`,
  target: `${side} ${percent(target)}`,
  met: side === "≥" ? ours[name] >= target : ours[name] <= target,
});

function asking(panel: typeof router) {
  let next = 0;
  return () => ask(panel, messages[next++ % messages.length]!);
}
const ms = await race({ ours: asking(router), baseline: asking(chat) }, { rounds: 25 });

printRows([
  row("On-list messages answered", "answered", "≥", 0.85),
  row("Wrong among those", "wrong", "≤", 0.02),
  row("Off-list messages accepted", "offList", "≤", 0.05),
  faster("One message, against the chat pair", ms, 20),
]);
