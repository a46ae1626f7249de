import { expect, test, vi } from "vitest";
import { gather, scratch } from "../../test/scratch.ts";
import { batch, readRun, replay } from "../index.ts";

async function rowsOf(member, csv, options, file = scratch()) {
  const panel = { members: { a: member, b: member }, ...options.panel };
  const out = file("run.jsonl");
  await batch({ ...options, panel, questions: file("in.csv", csv), out });
  return gather(readRun(out));
}

const fourStars = () => ({ 4: 1 });

test("beside a pass mark, a label may be a score or a side", async () => {
  const csv = "question,answer,baseline\nOne,5,3\nTwo,3.0,4\nThree,Pass,\nFour,3.5,\n";
  const rows = await rowsOf(fourStars, csv, { scale: [1, 5], passAt: 4 });
  expect(rows.map(({ id, answer, baseline }) => [id, answer, baseline]).sort()).toEqual([
    ["1", "pass", "fail"],
    ["2", "fail", "pass"],
    ["3", "pass", undefined],
    ["4", "fail", undefined],
  ]);
});

test("a row may have its own scale, and a faulty one is named", async () => {
  const columns = { scale: "Stars", passAt: "Mark" };
  const [row] = await rowsOf(fourStars, "question,Stars,Mark\nOne,0–10,7\n", { columns });
  expect(row.verdict).toMatchObject({ answer: "fail", rubric: { passAt: 7 } });
  const faulty = "question,Stars,Mark,answer\nOne,five,,\nTwo,1-5,9,\nThree,1-5,4,7\n";
  await expect(rowsOf(fourStars, faulty, { columns })).rejects.toThrow(
    /"five" is no scale.*"Mark": passAt is 9.*"7" is not a candidate/s,
  );
});

test("responses come from two columns, and a run notices when they change", async () => {
  const judge = vi.fn(({ question }) => (/Good.*Bad/s.test(question) ? { a: 1 } : { b: 1 }));
  const [options, file] = [{ columns: { compare: ["A", "B"] } }, scratch()];
  const csv = "question,A,B,answer\nWhich?,Bad,Good,B\n";
  const [row] = await rowsOf(judge, csv, options, file);
  expect(row).toMatchObject({
    compare: { a: "Bad", b: "Good" },
    answer: "b",
    verdict: { answer: "b" },
  });
  await rowsOf(judge, csv, options, file);
  expect(judge).toHaveBeenCalledTimes(4);
  await expect(rowsOf(judge, csv.replace("Bad", "Worse"), options, file)).rejects.toThrow(
    /another question/,
  );
});

test("a run records its costs, which a replay keeps until told otherwise", async () => {
  const file = scratch();
  const panel = { candidates: ["yes", "no"], costs: { wrong: 50, abstain: 1 } };
  await rowsOf(() => ({ yes: 0.9, no: 0.1 }), "question\nIs it?\n", { panel }, file);
  const answer = async (overrides) =>
    (await gather(replay(file("run.jsonl"), overrides)))[0].verdict.answer;
  expect(await answer({ gate: { maxMmi: 1 } })).toBeNull();
  expect(await answer({ costs: { wrong: 5, abstain: 1 } })).toBe("yes");
  expect(await answer({ gate: { minLower: 0.6 } })).toBe("yes");
});
