import { aggregate } from "@credalgraph/core";
import { seededRandom } from "@credalgraph/core/helpers";
import { withLabels } from "@credalgraph/runs";
import { expect, it } from "vitest";
import { scratch } from "../../../runs/test/scratch.ts";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { calibrate, evaluate, monitor } from "../index.ts";
import { rowsToLabel } from "./to-label.ts";

const csv = (rows) =>
  `id,answer\n${rows.map(({ id, answer = "" }) => `${id},${answer}`).join("\n")}`;
const bare = ({ answer, ...row }) => row;

const TARGET = { maxError: 0.15, confidence: 0.9 };
const USERS = 30;

/**
 * The member errs on 3% of easy rows and half of the hard ones, which are 28%: 16.2% in all.
 * If it is as sure of the hard rows, every gate breaks the limit. The users skip them.
 */
async function profilesOf(sureOfHard, listed, attempt) {
  const [random, file] = [seededRandom("skips"), scratch()];
  const profiles = [];
  for (let user = 0; user < USERS; user++) {
    const rows = Array.from({ length: 300 }, (_, i) => {
      const [isHard, saysYes] = [random() < 0.28, random() < 0.5];
      const isRight = random() >= (isHard ? 0.5 : 0.03);
      const sure = isHard ? sureOfHard : 0.85 + 0.1 * random();
      const answer = saysYes === isRight ? "yes" : "no";
      const row = yesRow(`${user}.${i}`, { a: saysYes ? sure : 1 - sure }, { answer });
      return isHard ? bare(row) : row;
    });
    const labels = file(`${user}.csv`, csv(rows.filter(listed)));
    profiles.push((await attempt(rows.filter(listed).map(bare), labels)).profile);
  }
  return profiles.filter(Boolean);
}

it.each([
  ["one look", (rows, labels) => calibrate(withLabels(rows, labels), TARGET)],
  ["repeated looks", (rows, labels) => calibrate(rows, { ...TARGET, labels })],
])("%s keeps its promise to users who skip the hard rows", async (_, attempt) => {
  const acceptsHard = (sure) => (profile) =>
    aggregate(yesRow("new", { a: sure }), { profile }).status === "accept";
  const broken = async (listed) =>
    (await profilesOf(0.95, listed, attempt)).filter(acceptsHard(0.95));
  expect((await broken(() => true)).length).toBeLessThanOrEqual(USERS * 0.1);
  expect((await broken(({ answer }) => answer)).length).toBeGreaterThan(USERS / 2);

  // Skips cost nothing where the gate would not accept them.
  const due = await profilesOf(0.55, () => true, attempt);
  expect(due.length).toBeGreaterThan(USERS / 2);
  expect(due.filter(acceptsHard(0.55))).toEqual([]);
});

it("takes only blanks before the last label for skips, and fits on none", async () => {
  const rows = simulatedRows(400, { strong: 2.5, fair: 1 });
  const run = rows.map(bare);
  const { unlabelled: drawn } = await rowsToLabel(
    async function* () {
      yield* run;
    },
    ({ id }) => rows[id],
  );
  const sheet = drawn.map((row, i) => (i === 5 || i === 200 || i >= 300 ? bare(row) : row));
  const labels = scratch()("labels.csv", csv(sheet.toSorted((a, b) => a.id - b.id)));
  const ids = [drawn[5].id, drawn[200].id].sort((a, b) => a - b);
  const listing = expect.stringContaining(`skip 2 questions ("${ids.join('", "')}")`);

  const certified = await calibrate(withLabels(run, labels), TARGET);
  expect(certified.rows).toEqual({ fitted: 100, heldOut: 300, repeated: 0, unlabelled: 0 });
  expect(certified.warnings).toContainEqual(listing);
  const fitted = await calibrate(withLabels(run, labels));
  expect(fitted.profile.pool).toEqual((await calibrate(sheet)).profile.pool);

  const scored = await evaluate(withLabels(run, labels));
  expect(scored.rows).toMatchObject({ scored: 298, skipped: 2, unlabelled: 100 });
  const watched = await monitor(withLabels(run, labels), { profile: certified.profile });
  expect(watched.skipped).toBe(2);
  for (const { warnings } of [scored, watched]) expect(warnings).toContainEqual(listing);
});
