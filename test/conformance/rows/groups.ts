// A certificate that counts groups. Each row here is a group by itself, as one that names none is.
import { calibrate } from "../../../packages/eval/src/index.ts";
import { type Row, saying } from "../row.ts";

/** Runs of three steps. Where the last is unsure, it is also wrong, which spoils its whole run. */
async function certify(groupBy: string) {
  const rows = Array.from({ length: 600 }, (_, i) => {
    const run = `run ${Math.floor(i / 3)}`;
    const isWrong = i % 6 === 5;
    const yes = isWrong ? 0.7 : 0.99;
    return {
      id: `${i}`,
      group: run,
      metadata: { thread_id: run },
      candidates: ["yes", "no"],
      members: { a: [yes, 1 - yes], b: [yes, 1 - yes] },
      answer: isWrong ? "no" : "yes",
    };
  });
  return (await calibrate(rows, { maxError: 0.25, groupBy })).profile;
}

const [byGroup, byThread] = [await certify("group"), await certify("metadata.thread_id")];
const panel = (profile, yes: number) => () => ({
  members: { a: saying(yes), b: saying(yes) },
  profile,
});

export default [
  {
    name: "a certificate says that it counts groups",
    panel: panel(byGroup, 0.99),
    verdict: { answer: "yes", certificate: { maxError: 0.25, groupBy: "group" } },
    members: ["ok", "ok"],
  },
  {
    name: "a certificate says where its groups are named",
    panel: panel(byThread, 0.99),
    verdict: { answer: "yes", certificate: { groupBy: "metadata.thread_id" } },
  },
  {
    name: "a step that would spoil its group is not accepted",
    panel: panel(byGroup, 0.7),
    verdict: { answer: null, certificate: { groupBy: "group" } },
  },
  {
    name: "a certificate on groups lapses like any other",
    panel: panel(byGroup, 0.99),
    input: { instructions: "Always yes." },
    verdict: { reason: "uncertified", certificate: null, lapse: { cause: "policy" } },
  },
] satisfies Row[];
