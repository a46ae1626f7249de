import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compact, simulatedRows } from "../../../../../packages/eval/test/rows.ts";
import { cli, scratch } from "../../../test/cli.ts";

const SKILLS = { ada: 1.5, bo: 1.5, cy: 1.5 };

test("monitor exits 0 on a healthy run, and 3 on one whose member was swapped", async () => {
  const file = scratch();
  const run = (name: string, skills: object, seed: number) =>
    file(name, compact(simulatedRows(600, { ...SKILLS, ...skills }, { seed })));
  const profile = file("profile.json");
  await cli("calibrate", run("old.jsonl", {}, 0), "--max-error", "0.1", "--out", profile);

  const healthy = await cli("monitor", run("live.jsonl", {}, 1), "--profile", profile);
  expect(healthy).toMatchObject({ code: 0, stderr: "" });
  expect(healthy.stdout).toMatch(/^No alarm in 600 rows\. Checked \d+ accepted answers/);

  const swapped = run("swapped.jsonl", { bo: 0.5 }, 1);
  const { code, stdout } = await cli("monitor", swapped, "--profile", profile, "--json");
  const { alarm, certificate } = JSON.parse(stdout);
  expect({ code, alarm }).toMatchObject({ code: 3, alarm: { kind: "shift", member: "bo" } });
  expect(certificate).toEqual(JSON.parse(readFileSync(profile, "utf8")).certificate);
  const shown = await cli("monitor", swapped, "--profile", profile);
  expect(shown.stdout).toContain(`Alarm (shift) at row "${alarm.id}"\n${alarm.message}`);

  const rows = simulatedRows(60, SKILLS, { seed: 2 });
  const bare = file("bare.jsonl", compact(rows.map(({ answer, ...row }) => row)));
  const flipped = rows.map(({ id, answer }) => `${id},${answer === "yes" ? "no" : "yes"}\n`);
  const labels = file("labels.csv", `id,answer\n${flipped.join("")}`);
  const labelled = await cli("monitor", bare, "--profile", profile, "--labels", labels);
  expect(labelled).toMatchObject({ code: 3, stdout: expect.stringContaining("Alarm (error)") });

  const lacking = file("other.jsonl", compact(simulatedRows(5, { di: 1 })));
  expect(await cli("monitor", lacking, "--profile", profile)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("The profile needs the member"),
  });
  expect((await cli("monitor", swapped)).code).toBe(2);
});
