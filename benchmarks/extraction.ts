// Usage: node benchmarks/extraction.ts FILE
// FILE has a line for each field: {"record", "field", "answer", "samples": {"model": ["value"]}}, in
// which "x" is "not stated". Each model's recorded values are played to `panel.extract`.
import { readFileSync } from "node:fs";
import { createPanel, type MemberFunction } from "credalgraph";
import { calibrate, evaluate, type RunRow } from "credalgraph/eval";
import { z } from "zod";
import { groupBy } from "../packages/core/src/group-by.ts";

interface Line {
  record: number;
  field: string;
  answer: string;
  samples: Record<string, (string | null)[]>;
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("Give the path of the recorded extractions.");
const lines: Line[] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const records = [...groupBy(lines, ({ record }) => record).values()];
const models = Object.keys(lines[0]!.samples);
const percent = (share: number | null) => (share === null ? "–" : `${(100 * share).toFixed(1)}%`);

/** Some recorded values are no numbers, such as "12/40", so the fields are text. */
function spelled(value: string): string | null {
  const text = value.trim();
  if (text === "x") return null;
  return Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

/** A model that gave no value leaves all its probability to none-of-these. */
const replaying =
  (model: string): MemberFunction =>
  ({ question }) => {
    const stated = records[Number(question)]!.map(({ field, samples }) => {
      const [value] = samples[model] ?? [];
      return [field, value?.trim() ? spelled(value) : {}];
    });
    return Object.fromEntries(stated);
  };

/** A run for each set of fields, since one run holds one schema. */
async function runsOf(ids: string[]): Promise<RunRow[][]> {
  const panel = createPanel({ members: Object.fromEntries(ids.map((id) => [id, replaying(id)])) });
  const rows = records.map(async (fields, i) => {
    const schema = z.object(
      Object.fromEntries(fields.map(({ field }) => [field, z.string().nullable()])),
    );
    const { members, merged, schema: asked } = await panel.extract(schema, { question: String(i) });
    const right = fields.map(({ field, answer }) => [field, answer.trim() ? spelled(answer) : ""]);
    const answer = JSON.stringify(Object.fromEntries(right));
    return { id: String(i), candidates: [], members, merged, schema: asked, answer };
  });
  const namesOf = ({ schema }: RunRow) => Object.keys(schema!.properties!).sort().join();
  return [...groupBy(await Promise.all(rows), namesOf).values()];
}

/** By field, over all fields and over documents: the rows, and each system's answers and errors. */
async function scoresOf(runs: RunRow[][]) {
  const counts: { unit: string; system: string; rows: number; answered: number; errors: number }[] =
    [];
  for (const run of runs) {
    const { systems, documents, rows } = await evaluate(run);
    const units = [
      ...documents!.fields,
      ...documents!.fields.map((field) => ({ ...field, name: "All fields" })),
      { name: "Records with an answered field", rows: rows.scored, systems },
    ];
    for (const { name: unit, rows, systems } of units) {
      for (const { name: system, answered, error } of systems) {
        counts.push({ unit, system, rows, answered, errors: answered * (error ?? 0) });
      }
    }
    const whole = { unit: "Whole records", rows: rows.scored };
    const { accepted, errors } = documents!.whole;
    counts.push({ ...whole, system: "gate", answered: accepted, errors });
    for (const { name: system, accuracy } of systems.slice(1)) {
      counts.push({
        ...whole,
        system,
        answered: rows.scored,
        errors: rows.scored * (1 - accuracy),
      });
    }
  }
  const score = (unit: string, system: string) => {
    const own = counts.filter((each) => each.unit === unit && each.system === system);
    const total = (key: "rows" | "answered" | "errors") =>
      own.reduce((sum, each) => sum + each[key], 0);
    const [rows, answered] = [total("rows"), total("answered")];
    return { rows, coverage: answered / rows, error: answered ? total("errors") / answered : null };
  };
  return score;
}

const everyone = await runsOf(models);
const all = await scoresOf(everyone);
const ranked = models.toSorted((a, b) => all("All fields", a).error! - all("All fields", b).error!);
const [best, second] = ranked as [string, string];
const pair = await scoresOf(await runsOf([best, second]));

const units = [
  ...new Set(lines.map(({ field }) => field)),
  "All fields",
  "Records with an answered field",
  "Whole records",
];
const cell = ({ coverage, error }: ReturnType<typeof all>) =>
  `${percent(coverage)}, ${percent(error)}`;
console.log("Coverage and error, under the default gate:\n");
console.log(
  `| Field | Labelled | ${best} alone | ${best} and ${second} | All ${models.length} |\n${"| --- ".repeat(5)}|`,
);
for (const unit of units) {
  const scores = [all(unit, best), pair(unit, "gate"), all(unit, "gate")];
  console.log(`| ${unit} | ${scores[0]!.rows} | ${scores.map(cell).join(" | ")} |`);
}

const [largest] = everyone.sort((a, b) => b.length - a.length);
console.log(
  `\nCertifying all ${models.length} on the ${largest!.length} records of the commonest schema:`,
);
for (const maxError of [0.1, 0.2, 0.3, 0.4]) {
  const { heldOut, rows } = await calibrate(largest!, { maxError });
  const outcome = heldOut
    ? `fields of ${heldOut.accepted} of ${rows.heldOut} accepted, ${heldOut.errors} wrong`
    : "refused";
  console.log(`  at most ${percent(maxError)}: ${outcome}`);
}
