import { withLabels } from "@credalgraph/runs";
import { expect, it } from "vitest";
import { scratch } from "../../../runs/test/scratch.ts";
import { graded, worldOf } from "../../test/worlds.ts";
import { calibrate } from "./calibrate.ts";

const TARGET = { maxError: 0.15 };
const bare = ({ answer, ...row }) => row;

it("takes a record whose label leaves out a field for a skip", async () => {
  const world = worldOf(graded, { asRecords: true });
  const easy = world.find(({ row }) => row.answer.includes("no")).row;
  const run = Array.from({ length: 200 }, (_, i) => ({ ...bare(easy), id: `${i}` }));
  const attempt = (answerOf) => {
    const lines = run.map(({ id }) => JSON.stringify({ id, answer: answerOf(id) }));
    return calibrate(withLabels(run, scratch()("labels.jsonl", lines.join("\n"))), TARGET);
  };
  expect((await attempt(() => easy.answer)).heldOut.errors).toBe(0);
  const { profile, warnings } = await attempt((id) => (id % 4 ? easy.answer : '{"x": "no"}'));
  expect(profile).toBeNull();
  expect(warnings).toContainEqual(expect.stringContaining("skip 50 questions"));
});
