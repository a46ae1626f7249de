import { expect, test } from "vitest";
import { INVOICE_JSON, VALUE } from "../../../../../packages/agents/test/records.ts";
import { cli, scratch } from "../../../test/cli.ts";

function setUp() {
  const file = scratch();
  const config = `const sure = ${JSON.stringify({ ...VALUE, due: null })};
    const b = ({ question }) => ({ ...sure, ...(question === "blurred" && { total: 99 }) });
    export default { members: { a: () => sure, b } };`;
  const schema = file("schema.json", `\ufeff${JSON.stringify(INVOICE_JSON)}`);
  return { file, flags: ["--config", file("panel.mjs", config), "--schema", schema] };
}

test("ask shows each field, and exits as for any verdict", async () => {
  const { flags } = setUp();
  const clear = await cli("ask", "clear", "--json", ...flags);
  expect([clear.code, JSON.parse(clear.stdout).value]).toEqual([0, VALUE]);
  const { code, stdout } = await cli("ask", "blurred", ...flags);
  expect(code).toBe(3);
  expect(stdout).toMatch(/total +\? +unsure\n {2}Abstained/);
  expect(stdout).toMatch(/vendor.name +Acme Ltd +lower 1.00/);
  expect((await cli("ask", "clear", "-c", "x", ...flags)).code).toBe(2);
});

test("a run of records goes from batch to replay and eval", async () => {
  const { file, flags } = setUp();
  const questions = file("in.csv", "question,total,paid\nclear,120.5,no\nblurred,99,yes\n");
  const run = file("run.jsonl");
  const plan = await cli("batch", questions, "-o", run, "--dry-run", ...flags);
  expect(plan.stdout).toMatch(/answer from "total", "paid".*2 to ask, in 4 calls/s);
  expect((await cli("batch", questions, "-o", run, ...flags)).stdout).toContain(
    "1 accepted, 1 abstained",
  );
  expect((await cli("replay", run, "--csv")).stdout).toMatch(
    /^"2","abstain","disagreement",.*"99",,,"total"$/m,
  );
  const { stdout } = await cli("eval", run);
  expect(stdout).toContain("in 50.0% of those an accepted field was wrong");
  expect(stdout).toMatch(/total +2 +50.0% +0.0%/);
});

test("a file of labels gives each record as JSON", async () => {
  const { file, flags } = setUp();
  const run = file("run.jsonl");
  await cli("batch", file("in.csv", "question\nclear\n"), "-o", run, ...flags);
  const evaluated = (answer) =>
    cli(
      "eval",
      run,
      "--labels",
      file("labels.csv", `id,answer\n1,"${answer.replaceAll('"', '""')}"\n`),
    );
  const wrong = await evaluated(JSON.stringify({ ...VALUE, paid: true }));
  expect(wrong.stdout).toContain("in 100.0% of those an accepted field was wrong");
  expect((await evaluated("120.5")).stderr).toMatch(/row 2, id "1".*no record/);
});

test("lists go through ask, batch, replay and eval, with their rules", async () => {
  const file = scratch();
  const line = { properties: { sku: { type: "string" }, price: { type: "number" } } };
  const properties = {
    lines: { type: "array", items: line },
    tags: { type: "array", items: { enum: ["gift", "urgent", "bulk"] } },
    note: { type: "string" },
  };
  const config = `const said = (note, ...skus) => () => ({ note, tags: ["gift"], lines: skus.map((sku) => ({ sku, price: 1 })) });
    export default { members: { a: said("Hi", "A"), b: said("Ho", "B", "A") } };`;
  const flags = [
    ...[
      "--config",
      file("panel.mjs", config),
      "--schema",
      file("schema.json", JSON.stringify({ properties })),
    ],
    ...["--match-by", "lines=sku", "--unchecked", "note"],
  ];
  const { stdout } = await cli("ask", "An order", ...flags);
  expect(stdout).toMatch(/lines\[B\] +\? +unsure\n.*\nlines\[A\] +present/);
  expect(stdout).toContain("note is unchecked, and taken from a.");

  const questions = file(
    "in.csv",
    `question,tags,lines\nx,gift; bulk,"[{'sku': 'A', 'price': 1}, {'sku': 'B'}]"\n`,
  );
  const run = file("run.jsonl");
  await cli("batch", questions, "-o", run, ...flags);
  expect((await cli("replay", run, "--csv")).stdout).toMatch(
    /"accept".*"absent".*"present",,,"tags\[bulk\]"/,
  );
  expect((await cli("eval", run)).stdout).toMatch(/lines +2 +gate +100.0% +50.0%/);
  expect((await cli("batch", questions, "-o", run, ...flags.slice(0, -2))).stderr).toMatch(
    /another schema/,
  );
});
