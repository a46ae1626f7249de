// node benchmarks/same-answer.ts SAMPLES.jsonl [--list]
// Counts the wrong and the missed merges of `sameAnswer` on maths answers. Each line of the file is
// {answer, samples: {model: [answer, …]}}. Two answers to a question are truly the same if they
// evaluate to the same numbers, by an evaluator that shares no code with `sameAnswer`.
import { readFileSync } from "node:fs";
import { sameAnswer } from "../packages/core/src/text/same-answer.ts";
import { evaluate } from "./evaluate-latex.ts";

type Row = { answer: string; samples: Record<string, (string | null)[]> };
type Outcome = "right" | "wrong" | "unchecked" | "missed";

const [path, flag] = process.argv.slice(2);
if (!path) throw new Error("Give the path of a file of samples.");
const rows = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Row);

const loosely = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const RULES: Record<string, (a: string, b: string) => boolean> = {
  "`sameAnswer`": sameAnswer,
  "Exact match": (a, b) => a === b,
  "Without case and punctuation": (a, b) => loosely(a) === loosely(b),
};

function outcomeOf(a: string, b: string, isMerged: boolean): Outcome | undefined {
  const [first, second] = [evaluate(a), evaluate(b)];
  if (first === undefined || second === undefined) return isMerged ? "unchecked" : undefined;
  if (first === second) return isMerged ? "right" : "missed";
  return isMerged ? "wrong" : undefined;
}

console.log("| Rule | Right merges | Wrong | Unchecked | Missed | Samples that match the key |");
console.log("| --- | --- | --- | --- | --- | --- |");
const listed: string[] = [];
for (const [name, same] of Object.entries(RULES)) {
  const pairs = { right: 0, wrong: 0, unchecked: 0, missed: 0 };
  let [matched, total] = [0, 0];
  for (const { answer, samples } of rows) {
    const given = Object.values(samples).flat();
    total += given.length;
    matched += given.filter((sample) => sample && same(sample, answer)).length;
    const spellings = [...new Set([answer, ...given])].filter((each): each is string => !!each);
    for (const [at, a] of spellings.entries()) {
      for (const b of spellings.slice(at + 1)) {
        const outcome = outcomeOf(a, b, same(a, b));
        if (outcome) pairs[outcome]++;
        if (outcome && outcome !== "right" && same === sameAnswer) {
          listed.push(`${outcome}\t${a}\t${b}`);
        }
      }
    }
  }
  const share = `${((100 * matched) / total).toFixed(2)}%`;
  console.log(`| ${[name, ...Object.values(pairs), share].join(" | ")} |`);
}
if (flag === "--list") console.log(`\n${listed.sort().join("\n")}`);
