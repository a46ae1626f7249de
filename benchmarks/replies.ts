// node benchmarks/replies.ts [REPLIES.jsonl]
// Shows that reading is linear in the reply and the question, and counts the recorded replies read.
// Each line of the file is {id, candidates, reply}, where the prompt labelled the candidates A, B, C… in order.
import { readFileSync } from "node:fs";
// The readers are not public, so they come from the source.
import { METHODS } from "../packages/agents/src/methods/index.ts";
import {
  labelOf,
  readAnswers,
  readGroups,
  readRationale,
  readStated,
} from "../packages/agents/src/replies/index.ts";
import { atMost, printRows, type Row, race } from "./harness.ts";

const FULL = 1_000_000;
const PIECES = 10;

/**
 * What opens the reply, what is repeated to fill it, and what closes it. Past 10,000 numbers a reply
 * is refused once its JSON is parsed, so it is the rows without digits that test the later stages.
 */
const HOSTILE: Record<string, [string, string, string]> = {
  "open braces": ["", "{", ""],
  "open brackets": ["", "[ 1 ", ""],
  "quotes in a string": ['{"A":"', '", x ', '"}'],
  "one long number": ['{"A":0.', "7", "}"],
  spaces: ['{"A"', " ", "x}"],
  "think tags": ["", "<think>x</think><think ", ""],
  "one key, repeated": ["{", '"A":0.5,', "}"],
  "one object, repeated": ["", '{"A":0.5,"B":0.5} ', ""],
  backslashes: ['{"answers":["', "\\frac\\\\", '"]}'],
  "list items": ["", "- A: 0.5\n", ""],
  "one line of separators": ["", "A: 1 - ", ""],
  "lines of words": ["", "- A: likely (so)\n", ""],
  "rows of words": ["| Option | P |\n|-|-|\n", "| A | high |\n", ""],
  "table rows": ["| Option | P |\n|-|-|\n", "| A | 0.5 |\n", ""],
};

const optionsOf = (texts: string[]) =>
  texts.map((text, index) => ({ label: labelOf(index), text }));
const CITIES = optionsOf(["Paris", "Lyon", "Nice"]);

/** The question holds the whole reply, which is the most work that looking for quotes can be. */
function readEveryWay(reply: string): void {
  for (const method of [METHODS.distribution, METHODS.intervals])
    readStated(reply, CITIES, [reply], method);
  readGroups(reply, CITIES, [reply]);
  for (const read of [readAnswers, readRationale]) read(reply, [reply]);
}

async function linearity(name: string, [start, unit, end]: [string, string, string]): Promise<Row> {
  const sized = (length: number) => start + unit.repeat(length / unit.length) + end;
  const [whole, piece] = [sized(FULL), sized(FULL / PIECES)];
  const ms = await race(
    {
      ours: () => readEveryWay(whole),
      baseline: () => Array.from({ length: PIECES }, () => readEveryWay(piece)),
    },
    { rounds: 3, warmUps: 0 },
  );
  // A quadratic reader would take ten times as long on the whole as on its pieces.
  return atMost(`Five readers on 1 MB of ${name}, against ten replies of 100 kB`, ms, 2.5);
}

function countReadings(path: string): void {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const outcomes = new Map<string, number>();
  let readByJsonParse = 0;
  for (const line of lines) {
    const { candidates, reply } = JSON.parse(line) as { candidates: string[]; reply: string };
    const reading = readStated(reply, optionsOf(candidates), [], METHODS.distribution);
    const outcome = reading.ok
      ? "Read"
      : `Refused: ${reading.problem.replace(/(?<=sum to )[\d.]+(?=;)/, "…")}`;
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    if (reading.ok && isJson(reply)) readByJsonParse++;
  }
  console.log(`\n| Outcome of ${lines.length} replies | Count |\n| --- | --- |`);
  for (const [outcome, count] of outcomes) console.log(`| ${outcome} | ${count} |`);
  console.log(`\nJSON.parse accepts ${readByJsonParse} of those read.`);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

if (process.argv[2]) countReadings(process.argv[2]);
const rows: Row[] = [];
for (const [name, parts] of Object.entries(HOSTILE)) rows.push(await linearity(name, parts));
printRows(rows);
