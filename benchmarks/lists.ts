// Usage: node benchmarks/lists.ts FILE
// FILE has a line for each abstract: {"id", "source", "outputs": {"model": [material]}, "gold": [material]}.
// Each model's recorded list is played to `panel.extract`.
import { readFileSync } from "node:fs";
import { createPanel, type MemberFunction } from "credalgraph";
import { evaluate, type RunRow } from "credalgraph/eval";
import { z } from "zod";

const words = z.array(z.string());
const Material = z.object({
  formula: z.string().nullable(),
  name: z.string().nullable(),
  acronym: z.string().nullable(),
  applications: words,
  structure_or_phase: words,
  description: words,
});
const Abstract = z.object({ materials: z.array(Material) });
type Materials = z.infer<typeof Material>[];

const [path] = process.argv.slice(2);
if (!path) throw new Error("Give the path of the recorded lists.");
const lines: {
  id: string;
  source: string;
  outputs: Record<string, Materials | null>;
  gold: Materials;
}[] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line, (_, value) => (value === "" ? null : value)));
const models = Object.keys(lines[0]!.outputs);
const percent = (share: number | null) => (share === null ? "–" : `${(100 * share).toFixed(1)}%`);

const replaying =
  (model: string): MemberFunction =>
  ({ question }) => {
    const materials = lines[Number.parseInt(String(question), 10)]!.outputs[model];
    if (!materials) throw new Error("The recorded reply could not be parsed.");
    return { materials };
  };
const panel = createPanel({ members: Object.fromEntries(models.map((id) => [id, replaying(id)])) });

const rows: RunRow[] = [];
const accepted: (string | null)[][] = [];
for (const [i, { id, source, gold }] of lines.entries()) {
  const input = { question: `${i}. ${source}`, matchBy: { materials: "formula" } };
  const { fields, members, merged, schema } = await panel.extract(Abstract, input);
  const answerTo = (name: string) => fields[name as keyof typeof fields]!.answer;
  const present = fields["materials[]"]!.listed!.filter(({ name }) => answerTo(name) === "present");
  accepted.push(present.map(({ name }) => answerTo(`${name}.formula`)));
  const answer = JSON.stringify({ materials: gold });
  rows.push({ id, candidates: [], members, merged, schema, answer });
}

/** Precision and recall of each abstract's distinct formulas, which must match letter for letter. */
function score(given: (string | null)[][]): string {
  const distinct = (formulas: (string | null)[]) =>
    new Set(formulas.flatMap((formula) => (formula !== "not stated" && formula?.trim()) || []));
  const counts = { right: 0, given: 0, expected: 0 };
  for (const [i, { gold }] of lines.entries()) {
    const [own, expected] = [distinct(given[i]!), distinct(gold.map(({ formula }) => formula))];
    counts.right += [...own].filter((formula) => expected.has(formula)).length;
    counts.given += own.size;
    counts.expected += expected.size;
  }
  return `${percent(counts.right / counts.given)}, ${percent(counts.right / counts.expected)}`;
}

const alone = models.map((model) =>
  score(lines.map(({ outputs }) => (outputs[model] ?? []).map(({ formula }) => formula))),
);
const { documents, statuses } = await evaluate(rows);
const { lists, whole } = documents!;
console.log(`Precision and recall on ${lines.length} abstracts, under the default gate:\n`);
console.log(`| List | The panel | ${models.join(" | ")} |\n${"| --- ".repeat(2 + models.length)}|`);
console.log(`| Distinct formulas | ${score(accepted)} | ${alone.join(" | ")} |`);
for (const { name, systems } of lists!) {
  const cells = systems
    .filter(({ kind }) => kind === "gate" || kind === "member")
    .map(({ precision, recall }) => `${percent(precision)}, ${percent(recall)}`);
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
console.log(
  `\nAccepted whole: ${whole.accepted}, of which ${whole.errors} are wrong. Unavailable: ${statuses.unavailable}.`,
);
