import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { scratch } from "../../test/scratch.ts";

function record(path, name, count, ending = "", { bytes = 20_000, audit = 0 } = {}) {
  const script = `
    import { createPanel, recorder } from "credalgraph";
    const member = () => ({ yes: 1 });
    const onVerdict = recorder(${JSON.stringify(path)}, { audit: ${audit} });
    const panel = createPanel({ members: { a: member, b: member }, candidates: ["yes", "no"], onVerdict });
    for (let n = 0; n < ${count}; n++) {
      await new Promise(setImmediate);
      await panel.invoke({ question: "x".repeat(${bytes}) }, { metadata: { id: "${name}" + n } });
    }
    ${ending}`;
  return spawn(process.execPath, ["--input-type=module", "-e", script], { stdio: "inherit" });
}

const idsIn = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).id);

test("processes share a run, also after one was killed", async () => {
  const path = scratch()("live.jsonl");
  const killed = record(path, "killed", Number.POSITIVE_INFINITY);
  await vi.waitFor(() => expect(statSync(path).size).toBeGreaterThan(0), { timeout: 40_000 });
  killed.kill("SIGKILL");
  await once(killed, "exit");

  await Promise.all(["a", "b"].map((name) => once(record(path, name, 200), "exit")));
  const ids = idsIn(path).filter((id) => !id.startsWith("killed"));
  expect([ids.length, new Set(ids).size]).toEqual([400, 400]);
});

test("processes that exit at once leave every row whole, also those that wait for an audit", async () => {
  const path = scratch()("live.jsonl");
  const exit = (name) => record(path, name, 60, "process.exit()", { bytes: 200_000, audit: 0.5 });
  await Promise.all(["a", "b", "c", "d"].map((name) => once(exit(name), "exit")));
  const ids = idsIn(path);
  expect([ids.length, new Set(ids).size]).toEqual([240, 240]);
});

test("process.exit right after a verdict keeps its row, without its audit, in a private file", async () => {
  const path = scratch()("live.jsonl");
  await once(record(path, "a", 1, "process.exit()", { audit: 1 }), "exit");
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ id: "a0", audit: false });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
