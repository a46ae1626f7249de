import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cli, scratch } from "../../test/cli.ts";
import { loadPanels } from "../commands/worker/panels.ts";
import { loadPanelOptions } from "./panel.ts";

function optionsFor(examples: unknown, csv: string, flags = {}) {
  const file = scratch();
  file("examples.csv", csv);
  const members = { a: { model: "local:acme/a", examples }, b: "local:acme/b" };
  return loadPanelOptions({ config: file("c.json", JSON.stringify({ members })), ...flags });
}

it("reads examples from beside the config, and takes their labels for the candidates", async () => {
  const csv = "question,answer\nOne,Refund\nTwo,file\nThree, refund\nFour,none of these\n";
  const examples = { Refund: ["One", "Three"], file: ["Two"], "None of these": ["Four"] };
  const expected = {
    members: { a: { examples } },
    candidates: ["Refund", "file"],
    noneOfThese: true,
  };
  expect(await optionsFor("examples.csv", csv)).toMatchObject(expected);
  expect(await optionsFor(examples, "")).toMatchObject(expected);
  const candidate = ["x", "y"];
  expect((await optionsFor("examples.csv", csv, { candidate })).candidates).toEqual(candidate);
});

it("reads the examples of named panels too, in place or in a file of their own", async () => {
  const file = scratch();
  file("examples.csv", "question,answer\nOne,a\nTwo,b\n");
  const members = { a: { model: "local:acme/a", examples: "examples.csv" }, b: "local:acme/b" };
  file("filed.json", JSON.stringify({ members }));
  const named = { inPlace: { members }, filed: { config: "filed.json" } };
  const { panels } = await loadPanels({
    config: file("c.json", JSON.stringify({ panels: named })),
  });
  const read = { members: { a: { examples: { a: ["One"], b: ["Two"] } } }, candidates: ["a", "b"] };
  expect(panels).toMatchObject({ inPlace: read, filed: read });
});

it("reads other columns, and says how to name them", async () => {
  const csv = "Text,Desk\nOne,a\n";
  const named = (columns: object) => optionsFor({ file: "examples.csv", columns }, csv);
  expect(await named({ question: "Text", answer: "Desk" })).toMatchObject({ candidates: ["a"] });
  await expect(named({ question: "Text" })).rejects.toThrow('"columns": {"answer": HEADER}');
});

it.each([
  ["gone.csv", /Cannot read .*gone.csv/],
  ["examples.csv", /row 3.*needs one answer/],
  [{ file: "examples.csv", colums: {} }, /Member "a", examples: unknown key "colums"/],
])("refuses %j", async (examples, message) => {
  await expect(optionsFor(examples, "question,answer\nOne,a\nTwo,\n")).rejects.toThrow(message);
});

it("a row that is an example never fits, certifies or scores a profile", async () => {
  const file = scratch();
  const helper = import.meta.resolve("../../../../packages/agents/test/word-counts.ts");
  const source = `import { EXAMPLES, embedders } from "${helper}";
    export default { members: embedders(EXAMPLES) };`;
  const config = file("c.mjs", source);
  const fresh = Array.from({ length: 200 }, (_, i) =>
    i % 2 ? `money back ${i % 13} ${i % 17},refund` : `late parcel ${i % 13} ${i % 17},delivery`,
  );
  const own = ["Money back please!,refund", "where  is parcel,delivery"];
  const calibrated = async (name: string, rows: string[]) => {
    const [run, out] = [file(`${name}.jsonl`), file(`${name}.json`)];
    const questions = file(`${name}.csv`, ["question,answer", ...rows].join("\n"));
    await cli("batch", questions, "--config", config, "--out", run);
    return { run, out, ...(await cli("calibrate", run, "--max-error", "0.2", "--out", out)) };
  };

  const without = await calibrated("without", fresh);
  const mixed = await calibrated("mixed", [...fresh, ...own]);
  expect(mixed.stdout).toMatch(/^Certified/);
  expect(mixed.stderr).toContain("Left out: 2 rows that a member has among its examples");
  expect(readFileSync(mixed.out, "utf8")).toBe(readFileSync(without.out, "utf8"));
  expect((await cli("eval", mixed.run)).stdout).toContain("of 200 rows");
  expect((await calibrated("only", own)).stderr).toMatch(/nothing to judge by but 2 rows/);
});
