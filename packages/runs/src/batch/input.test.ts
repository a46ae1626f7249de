import { fakeMember } from "@credalgraph/agents/testing";
import { expect, test, vi } from "vitest";
import { gather, scratch } from "../../test/scratch.ts";
import { batch, readRun } from "../index.ts";

const CSV = "question,instructions,verify,answer\nIs it so?,Say no,Paris,\n";

function batchOf(csv) {
  const file = scratch();
  const member = vi.fn(fakeMember([1, 0]));
  const panel = {
    members: { a: member, b: member },
    candidates: ["yes", "no"],
    instructions: "Ours",
  };
  return {
    file,
    member,
    options: { panel, questions: file("in.csv", csv), out: file("run.jsonl") },
  };
}

test("a stray column does not become the prompt, and is named once", async () => {
  const warnings = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const { member, options } = batchOf(CSV);
  await batch(options);
  expect(member.mock.calls[0][0]).toMatchObject({ question: "Is it so?", instructions: "Ours" });
  expect(warnings.mock.calls.map(([text]) => /--column \S+\w/.exec(text)[0])).toEqual([
    "--column instructions=instructions",
    "--column verify=verify",
  ]);
});

test("named columns are asked and recorded, and a resume notices when they change", async () => {
  const { file, member, options } = batchOf(CSV.replace(",\n", ",Correct\n"));
  const named = { ...options, columns: { verify: "verify", instructions: "instructions" } };
  await batch(named);
  expect(await gather(readRun(options.out))).toMatchObject([
    { verify: "Paris", answer: "correct", panel: { instructions: "Say no" } },
  ]);
  await batch(named);
  expect(member).toHaveBeenCalledTimes(2);
  for (const word of ["Paris", "Say no"]) {
    file("in.csv", CSV.replace(word, "Other"));
    await expect(batch(named)).rejects.toMatchObject({ code: "question-changed" });
  }
});

test("a question's group reaches its row, and a resume adds one without asking again", async () => {
  const { file, member, options } = batchOf("question\nOne?\nTwo?\n");
  const groups = async (more = {}) => {
    await batch({ ...options, ...more });
    return (await gather(readRun(options.out))).map(({ group }) => group);
  };
  expect(await groups()).toEqual([undefined, undefined]);
  file("in.csv", "question,Group\nOne?,yes\nTwo?,\n");
  expect(await groups()).toEqual(["yes", undefined]);
  expect(await groups({ columns: { answer: "Group" } })).toEqual([undefined, undefined]);
  const recorded = '{"question":"One?","metadata":{"group":0}}\n{"question":"Two?"}\n';
  expect(await groups({ questions: file("in.jsonl", recorded) })).toEqual(["0", undefined]);
  expect(member).toHaveBeenCalledTimes(4);
});
