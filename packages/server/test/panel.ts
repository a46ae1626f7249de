// A panel whose members do what the question tells them to. It is also a config for the command.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const BELIEFS = { sure: [0.9, 0.95], split: [0.9, 0.3], vague: [0.5, 0.5] };

/** The first candidate's probability for each member is in the question, as a word of `BELIEFS`. */
function member(seat: number) {
  return async ({ question, candidates, signal }) => {
    const text = typeof question === "string" ? question : JSON.stringify(question);
    await sleep(Number(/wait (\d+)/.exec(text)?.[1] ?? 0), undefined, { signal });
    // "until FILE" waits for that file, and notes in FILE.asked that it does.
    const release = /until (\S+)/.exec(text)?.[1];
    if (release && seat === 1) {
      appendFileSync(`${release}.asked`, ".");
      while (!existsSync(release)) await sleep(20, undefined, { signal });
    }
    if (text.includes("broken") && seat === 1) throw new Error("<b>out of order</b>");
    const first = BELIEFS[/split|vague/.exec(text)?.[0] ?? "sure"][seat];
    const rest = (1 - first) / (candidates.length - 1);
    return Object.fromEntries(candidates.map((name, i) => [name, i === 0 ? first : rest]));
  };
}

export default {
  members: { ada: member(0), bo: member(1) },
  candidates: ["yes", "no"],
  maxAttempts: 1,
};
