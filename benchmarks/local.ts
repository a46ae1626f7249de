import { execFileSync, spawnSync } from "node:child_process";
import { loadModel } from "../packages/local/src/engine/load.ts";
import { ChatLocal, DEFAULT_MODELS } from "../packages/local/src/index.ts";
import { modelFile } from "../packages/local/src/store/model-file.ts";
import { locate } from "../packages/local/src/store/source.ts";
import { atMost, faster, median, printRows, type Row, race } from "./harness.ts";

const PROMPT_TOKENS = 200;
const ROUNDS = 5;

/** The most by which eight-bit rounding was seen to move a probability, against float32. */
const QUANTISATION_NOISE = 0.18;

const CANDIDATES = [
  "card arrival",
  "change pin",
  "exchange rate",
  "lost or stolen card",
  "request refund",
  "terminate account",
  "transaction charged twice",
  "age limit",
  "edit personal details",
  "top up failed",
];
const QUESTIONS = [
  "I ordered a card two weeks ago and it has still not come",
  "The shop took the money for one coffee two times",
  "How many dollars will I get for a hundred euros?",
  "I left my wallet on the train and somebody took it",
  "I have moved house, so my address is out of date",
  "Please close my account for good",
].map((message) => `What is this bank customer's message about?\n${message}`);

const member = new ChatLocal({ model: DEFAULT_MODELS[0] });
const source = locate(member.model);
const { model } = await loadModel(member);

/** Both sides score the bare prompt before the clock starts, as it is the same for each question. */
async function scoringRow(): Promise<Row> {
  const sequence = (await model.createContext({ contextSize: 256 })).getSequence();
  const bare: number[] = [];
  for (const candidate of CANDIDATES) bare.push(await afresh("Answer:", candidate));

  const ours: number[][] = [];
  const baseline: number[][] = [];
  const ms = await race(
    {
      async ours() {
        const request = { question: QUESTIONS[ours.length]!, candidates: CANDIDATES };
        ours.push((await member.likelihoods(request)).probabilities);
      },
      async baseline() {
        const prompt = `Question: ${QUESTIONS[baseline.length]}\nAnswer:`;
        const weights: number[] = [];
        for (const [index, candidate] of CANDIDATES.entries()) {
          weights.push(Math.exp((await afresh(prompt, candidate)) - bare[index]! / 2));
        }
        const total = weights.reduce((sum, weight) => sum + weight);
        baseline.push(weights.map((weight) => weight / total));
      },
    },
    { rounds: QUESTIONS.length - 1, warmUps: 1 },
  );

  const leader = (probabilities: number[]) => probabilities.indexOf(Math.max(...probabilities));
  const sameLeaders = ours.filter((row, i) => leader(row) === leader(baseline[i]!)).length;
  const gap = Math.max(
    ...ours.flatMap((row, i) => row.map((p, j) => Math.abs(p - baseline[i]![j]!))),
  );
  const row = faster("A local member scoring ten candidates", ms, 3);
  return {
    ...row,
    result: `${row.result}; ${sameLeaders} of ${ours.length} leaders the same, probabilities within ${gap.toFixed(3)}`,
    met: row.met && sameLeaders === ours.length && gap <= QUANTISATION_NOISE,
  };

  /** A candidate's log-likelihood, from one pass over the prompt and the candidate. */
  async function afresh(prompt: string, candidate: string): Promise<number> {
    const start = model.tokenize(prompt).length;
    const tokens = model.tokenize(`${prompt} ${candidate}`);
    await sequence.clearHistory();
    const outputs = await sequence.controlledEvaluate(
      tokens.slice(0, -1).map((token, index) => {
        if (index + 1 < start) return token;
        const filter = { tokens: [tokens[index + 1]!], includeSelected: true };
        return [token, { generateNext: { logits: { filter }, totalLogitWeight: true } }];
      }),
    );
    let sum = 0;
    for (let index = start; index < tokens.length; index++) {
      const { logits, totalLogitWeight } = outputs[index - 1]!.next;
      sum +=
        logits!.get(tokens[index]!)! - Math.max(...logits!.values()) - Math.log(totalLogitWeight!);
    }
    return sum;
  }
}

/** Ours is the whole call, with tokenizing; llama-bench's is its own figure, without loading. */
async function readingRow(): Promise<Row> {
  let question = "word";
  while (model.tokenize(`Question: ${question}\nAnswer:`).length < PROMPT_TOKENS)
    question += " word";
  const file = await modelFile(source, new AbortController().signal);
  const flags = `-p ${PROMPT_TOKENS} -n 0 -r 1 -t ${model.llama.maxThreads} -o json`.split(" ");

  const baselines: number[] = [];
  const { ours } = await race(
    {
      ours: () => member.likelihoods({ question, candidates: ["yes", "no"] }),
      baseline() {
        const report = execFileSync("llama-bench", ["-m", file, ...flags], { stdio: "pipe" });
        baselines.push(JSON.parse(report.toString())[0].avg_ns / 1e6);
      },
    },
    { rounds: ROUNDS },
  );
  const work = `A local member reading a ${PROMPT_TOKENS}-token prompt`;
  return atMost(work, { ours, baseline: median(baselines.slice(-ROUNDS)) }, 1);
}

const rows = [await scoringRow()];
if (spawnSync("llama-bench", ["--help"]).error) {
  console.error("Skipping the prompt-reading row: llama.cpp's llama-bench is not on PATH.");
} else {
  rows.push(await readingRow());
}
printRows(rows);
