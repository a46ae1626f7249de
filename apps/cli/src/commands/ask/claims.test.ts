import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cli, jsonLines, scratch, spawnCli } from "../../../test/cli.ts";

const CONFIG = `const rate = ({ claims, sources }) =>
  claims.map((claim) => (claim.endsWith("!") ? null : Number(sources.includes(claim))));
export default { members: { a: rate, b: rate } };`;
const TEXT = "Hello! It is red. It is big.";

it("checks a text against source files", async () => {
  const file = scratch();
  const flags = ["--source", file("a.txt", "It is red.\n"), "--config", file("c.mjs", CONFIG)];
  const { stdout } = await cli("ask", "", "--ground", TEXT, ...flags);
  expect(stdout.split("\n").slice(0, 3)).toEqual([
    "1  no claim     Hello!",
    "2  supported    It is red.",
    "3  unsupported  It is big.",
  ]);
});

it("gives the members a PDF as a file, and any other file as text", async () => {
  const file = scratch();
  const member = `({ question: [{ content: [pdf, notes] }] }) =>
    pdf.mimeType === "application/pdf" && notes.text.endsWith("Paid.") ? { yes: 1 } : { no: 1 }`;
  const config = file("c.mjs", `export default { members: { a: ${member}, b: ${member} } };`);
  const files = ["--file", file("a.pdf", "%PDF-1.4"), "--file", file("notes.md", "Paid.")];
  const { stdout } = await cli(
    "ask",
    "Paid?",
    ...files,
    "-c",
    "yes",
    "-c",
    "no",
    "--config",
    config,
  );
  expect(stdout).toContain('Accepted "yes"');
});

it("runs a file of answers, takes their labels, and gives the share of claims kept", async () => {
  const file = scratch();
  const row = (id, answer) => ({ id, text: `${TEXT} ${id}!`, contexts: ["It is red."], answer });
  const questions = file("q.jsonl", jsonLines([row("A", [true, true, false, true]), row("B")]));
  const [run, labels] = [file("run.jsonl"), file("labels.csv")];
  const columns = ["--column", "ground=text", "--column", "ground=contexts"];
  await cli("batch", questions, ...columns, "--config", file("c.mjs", CONFIG), "--out", run);

  const { child, outcome } = spawnCli(["label", run, "--out", labels]);
  child.stdin.end("unsupported: 2, 3\n".repeat(2));
  expect(Object.values(await outcome).join()).toMatch(/Source 1: It is red.*Claim 3: It is big/s);
  expect(readFileSync(labels, "utf8")).toContain("unsupported: 2, 3");

  const { kept } = JSON.parse((await cli("eval", run, "--json")).stdout);
  expect(kept[0]).toMatchObject({ share: 0.5, partly: { accepted: 1, errors: 0 } });
  expect((await cli("eval", run, "--labels", labels)).stdout).toContain("kept 50.0% of the claims");
  expect((await cli("replay", run, "--csv")).stdout).toContain('"It is big.","3"');
});
