// Usage: node benchmarks/claims.ts FILE...
// A file of scores has a line for each claim: {"group", "question", "candidates", "members", "answer"},
// where the first candidate is the good one. Each answer is played to `panel.ground`. A file of
// answers has {"response", "source", "spans"}, with offsets in code points, and tests the splitting.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createPanel, type MemberFunction } from "credalgraph";
import { calibrate, evaluate, type RunRow } from "credalgraph/eval";
import { groupBy } from "../packages/core/src/group-by.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";

interface Scored {
  group: string;
  question: string;
  candidates: string[];
  members: Record<string, number[]>;
  answer: string;
}

interface Marked {
  response: string;
  source: string;
  spans: { start: number; end: number; text: string }[];
}

const SPLITS = Number(process.env.SPLITS ?? 20);
const LABELLED = 2 / 3;
const LIMITS = { "20%": 0.2, "supported=20%": { supported: 0.2 } };
const percent = (share: number) => (Number.isNaN(share) ? "–" : `${(100 * share).toFixed(0)}%`);

async function runOf(answers: Scored[][], ids: string[]): Promise<RunRow[]> {
  const replaying =
    (id: string): MemberFunction =>
    ({ question }) =>
      answers[Number(question)]!.map(({ members }) => members[id]![0]!);
  const panel = createPanel({ members: Object.fromEntries(ids.map((id) => [id, replaying(id)])) });
  const rows = answers.map(async (lines, i) => {
    const claims = lines.map(({ question }) => question);
    const { members, passage } = await panel.ground({ question: `${i}`, claims, sources: ["-"] });
    const answer = JSON.stringify(lines.map((line) => line.answer === line.candidates[0]));
    return { id: `${i}`, question: `${i}`, candidates: [], members, passage, answer };
  });
  return Promise.all(rows);
}

/** Certifies on some answers and scores the others. A split that certifies nothing keeps nothing. */
async function keptUnder(run: RunRow[], maxError: (typeof LIMITS)[keyof typeof LIMITS]) {
  const total = { certified: 0, share: 0, accepted: 0, errors: 0 };
  for (let split = 0; split < SPLITS; split++) {
    // The question's hash decides which rows are held out, so it must differ between splits.
    const renamed = run.map((row) => ({ ...row, question: `${split}.${row.id}` }));
    const rows = shuffled(renamed, seededRandom(split));
    const unseen = rows.splice(Math.round(LABELLED * rows.length));
    const { profile } = await calibrate(rows, { maxError });
    if (!profile) continue;
    const { share, partly } = (await evaluate(unseen, { profile })).kept![0]!;
    total.certified++;
    total.share += share / SPLITS;
    total.accepted += partly.accepted;
    total.errors += partly.errors;
  }
  return { ...total, error: total.errors / total.accepted };
}

async function compareScorers(lines: Scored[]): Promise<void> {
  const answers = [...groupBy(lines, ({ group }) => group).values()];
  const ids = Object.keys(lines[0]!.members);
  const all = await runOf(answers, ids);
  const only = (id: string) =>
    all.map((row) => ({ ...row, members: row.members.filter((report) => report.id === id) }));
  const runs = [all, ...ids.map(only)];
  console.log(`| Limit | Scorer | Certified | Claims kept | Error |\n${"| --- ".repeat(5)}|`);
  for (const [limit, maxError] of Object.entries(LIMITS)) {
    const scores = [];
    for (const [i, run] of runs.entries())
      scores.push({
        name: i === 0 ? "The panel" : ids[i - 1],
        ...(await keptUnder(run, maxError)),
      });
    const [panel, ...alone] = scores;
    const [best] = alone.sort((a, b) => b.share - a.share);
    for (const { name, certified, share, error } of [panel!, best!]) {
      const cells = [limit, name, `${certified} of ${SPLITS}`, percent(share), percent(error)];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
}

async function checkOffsets(answers: Marked[]): Promise<void> {
  const doubting: MemberFunction = ({ claims }) => claims!.map(() => 0);
  const panel = createPanel({ members: { a: doubting, b: doubting } });
  const count = { claims: 0, exact: 0, spans: 0, covered: 0, inOne: 0 };
  for (const { response: text, source, spans } of answers) {
    const { claims } = await panel.ground({ text, sources: [source] });
    count.claims += claims.length;
    count.exact += claims.filter((each) => text.slice(each.start, each.end) === each.text).length;
    const offsetOf = (points: number) => [...text].slice(0, points).join("").length;
    for (const span of spans) {
      const [from, to] = [offsetOf(span.start), offsetOf(span.end)];
      const owners = Array.from({ length: to - from }, (_, i) => from + i)
        .filter((at) => text[at]!.trim())
        .map((at) => claims.findIndex(({ start, end }) => start <= at && at < end));
      count.spans++;
      count.covered += Number(!owners.includes(-1));
      count.inOne += Number(new Set(owners).size === 1);
    }
  }
  console.log(`${count.exact} of ${count.claims} claims have exact offsets.`);
  console.log(
    `${count.covered} of ${count.spans} marked spans lie in claims, ${count.inOne} in one.`,
  );
  if (count.exact < count.claims || count.covered < count.spans) process.exitCode = 1;
}

const paths = process.argv.slice(2);
if (paths.length === 0) throw new Error("Give the paths of recorded claims, or of marked answers.");
for (const path of paths) {
  const lines = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  console.log(`\n${basename(path)}\n`);
  await ("spans" in lines[0] ? checkOffsets(lines) : compareScorers(lines));
}
