// Usage: node benchmarks/lists.ts FILE
// FILE has a line for each abstract: {"id", "outputs": {"model": [material]}, "gold": [material]}.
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
const lines: { id: string; outputs: Record<string, Materials>; gold: Materials }[] = readFileSync(
  path,
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line, (_, value) => (value === "" ? null : value)));
const models = Object.keys(lines[0]!.outputs);
const percent = (share: number | null) => (share === null ? "–" : `${(100 * share).toFixed(1)}%`);

const replaying =
  (model: string): MemberFunction =>
  ({ question }) => ({ materials: lines[Number(question)]!.outputs[model]! });

/** The distinct formulas that a panel accepts as present, against those of the labels, letter for letter. */
async function play(ids: string[]) {
  const panel = createPanel({ members: Object.fromEntries(ids.map((id) => [id, replaying(id)])) });
  const counts = { right: 0, given: 0, expected: 0, unavailable: 0 };
  const rows: RunRow[] = [];
  for (const [i, { id, gold }] of lines.entries()) {
    const input = { question: String(i), matchBy: { materials: "formula" } };
    const { fields, status, members, merged, schema } = await panel.extract(Abstract, input);
    const present = fields["materials[]"]!.listed!.filter(
      ({ name }) => fields[name as `materials[${string}]`]!.answer === "present",
    );
    const given = new Set(
      present.map(
        ({ name }) => fields[`${name}.formula` as `materials[${string}].formula`]!.answer,
      ),
    );
    for (const none of [null, "not stated"]) given.delete(none);
    const expected = new Set(gold.flatMap(({ formula }) => formula?.trim() || []));
    counts.right += [...expected].filter((formula) => given.has(formula)).length;
    counts.given += given.size;
    counts.expected += expected.size;
    counts.unavailable += Number(status === "unavailable");
    rows.push({
      id,
      candidates: [],
      members,
      merged,
      schema,
      answer: JSON.stringify({ materials: gold }),
    });
  }
  return { ...counts, rows };
}

console.log(`Distinct formulas in ${lines.length} abstracts, under the default gate:\n`);
console.log("| Members | Precision | Recall | Abstracts unavailable |\n| --- | --- | --- | --- |");
let rows: RunRow[] = [];
for (const ids of [...models.map((id) => [id]), models]) {
  const { right, given, expected, unavailable, ...played } = await play(ids);
  console.log(
    `| ${ids.join(" and ")} | ${percent(right / given)} | ${percent(right / expected)} | ${unavailable} |`,
  );
  rows = played.rows;
}

const { lists, whole } = (await evaluate(rows)).documents!;
console.log("\nPrecision and recall of every list, as `eval` counts them:\n");
console.log(
  `| List | Items | The panel | ${models.join(" | ")} |\n${"| --- ".repeat(3 + models.length)}|`,
);
for (const { name, items, systems } of lists!) {
  const cells = systems
    .filter(({ kind }) => kind === "gate" || kind === "member")
    .map(({ precision, recall }) => `${percent(precision)}, ${percent(recall)}`);
  console.log(`| ${name} | ${items} | ${cells.join(" | ")} |`);
}
console.log(`\nAccepted whole: ${whole.accepted}, of which ${whole.errors} are wrong.`);
