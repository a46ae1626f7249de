import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createPanel } from "@credalgraph/agents";
import { expect, test, vi } from "vitest";
import { cascadeOptions } from "../../../agents/test/cascade.ts";
import { gather, scratch } from "../../test/scratch.ts";
import { readRun } from "../rows/read-run.ts";
import { replay } from "../rows/replay.ts";
import { recorder } from "./recorder.ts";

const warnings = () => vi.spyOn(process, "emitWarning").mockImplementation(() => {});
const idsIn = async (path) => (await gather(readRun(path))).map(({ id }) => id);

function recording(path, options = {}) {
  const [onVerdict, given] = [recorder(path, options), cascadeOptions()];
  const panel = createPanel({ ...given, onVerdict });
  const ask = (id, question = "easy") => panel.invoke({ question }, { metadata: { id } });
  return { ...given.members, panel, ask, flush: onVerdict.flush };
}

test("a row has the time and the caller's id and metadata, and replays to its verdict", async () => {
  const path = scratch()("new/live.jsonl");
  const { panel, flush } = recording(path);
  const metadata = { id: 7, team: "billing", big: 1n };
  const verdict = await panel.invoke({ question: "hard" }, { metadata });
  const asReturned = structuredClone(verdict);
  verdict.members.length = 0;
  await flush();

  const [{ row, verdict: replayed }] = await gather(replay(path));
  expect(row).toMatchObject({ id: "7", question: "hard", metadata: { team: "billing", big: "1" } });
  expect(Date.now() - Date.parse(row.time)).toBeLessThan(60_000);
  expect(row).not.toHaveProperty("audit");
  expect([row.verdict, replayed]).toEqual([asReturned, asReturned]);
});

test("an audit asks the rest after the verdict returns, and leaves it the cascade's", async () => {
  const path = scratch()("live.jsonl");
  const { ask, flush, large, spare } = recording(path, { audit: 1 });
  large.mockReturnValue({ no: 1 });
  const verdict = await ask("a");
  expect([large, spare].map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  await flush();

  const [{ row, verdict: replayed }] = await gather(replay(path));
  expect(row.audit).toBe(true);
  expect(row.members.map(({ probabilities }) => probabilities[0])).toEqual([0.99, 0, 0.95]);
  expect(row.verdict).toEqual(verdict);
  expect(replayed).toMatchObject({ answer: "yes", usage: { calls: 1 } });
});

test("recorders that share a file lose no row, and audit about their share", async () => {
  const path = scratch()("live.jsonl");
  const all = [0, 1, 2].map(() => recording(path, { audit: 0.2 }));
  await Promise.all(Array.from({ length: 900 }, (_, n) => all[n % 3].ask(n)));
  await Promise.all(all.map(({ flush }) => flush()));
  const rows = await gather(readRun(path));
  expect([rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([900, 900]);
  // Six standard deviations.
  expect(Math.abs(rows.filter(({ audit }) => audit).length - 180)).toBeLessThan(72);
});

test.for([
  ["a cut row", (text) => text + text.slice(0, 90)],
  ["a row without its line break", (text) => text.trimEnd()],
])("it goes on after %s", async ([, damage]) => {
  const file = scratch();
  const { ask, flush } = recording(file("live.jsonl"));
  await ask("a").then(flush);
  file("live.jsonl", damage(readFileSync(file("live.jsonl"), "utf8")));
  await ask("b").then(flush);
  expect(await idsIn(file("live.jsonl"))).toEqual(["a", "b"]);
});

test("a file that is rotated is begun afresh", async () => {
  const file = scratch();
  const { ask, flush } = recording(file("live.jsonl"));
  await ask("a").then(flush);
  renameSync(file("live.jsonl"), file("old.jsonl"));
  await ask("b").then(flush);
  expect(await idsIn(file("live.jsonl"))).toEqual(["b"]);
});

test("a failing disk warns once, changes no verdict, and loses no row if it recovers", async () => {
  const [warn, path] = [warnings(), scratch()("live.jsonl")];
  mkdirSync(path);
  const { ask, flush } = recording(path);
  for (const id of ["a", "b"]) {
    expect((await ask(id)).answer).toBe("yes");
    await flush();
  }
  expect(warn.mock.calls.map(([message]) => message)).toEqual([expect.stringMatching(/folder/)]);
  rmSync(path, { recursive: true });
  await flush();
  expect(await idsIn(path)).toEqual(["a", "b"]);
});

test("a file of another kind is left as it is", async () => {
  const [warn, path] = [warnings(), scratch()("tickets.csv", "id,question\n1,Hello")];
  const { ask, flush } = recording(path);
  await ask("a").then(flush);
  expect(readFileSync(path, "utf8")).toBe("id,question\n1,Hello");
  expect(warn.mock.calls[0][0]).toMatch(/is not a run/);
});

test.for([{ audit: 5 }, { audit: "0.1" }, { audits: 0.1 }])("%j is refused", (options) => {
  expect(() => recorder("live.jsonl", options)).toThrow(/audit/);
});
