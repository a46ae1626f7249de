import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { gather, scratch } from "../../test/scratch.ts";
import { answerCell, exactCell } from "./cells.ts";
import { withLabels } from "./label-join.ts";

const row = (id, fields = {}) => ({ id, candidates: ["yes", "no"], members: [], ...fields });
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

async function answers(rows, content) {
  const joined = await gather(withLabels(rows, scratch()("labels.csv", content)));
  return joined.map(({ answer }) => answer);
}

function warnings() {
  const spy = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  return () => spy.mock.calls.map(([message]) => message);
}

test.each([
  ["plain", "id,answer\n1,yes\né,no\n3,\n"],
  [
    "a title, semicolons and capitals",
    "Our labels\r\n\r\nID;Note;Answer\r\n1;a, b;YES\r\né;; no \r\n",
  ],
  ["UTF-16 with tabs", Buffer.from("\ufeffid\tanswer\r\n1\tyes\r\né\tno\r\n", "utf16le")],

  ["decomposed accents, floats and a repeat", "id,label\n1.0,yes\ne\u0301,no\n1,Yes\n"],
  ["JSON Lines", '{"id": 1, "answer": "yes"}\n{"id": "é", "answer": "no"}\n{"id": 3}\n'],
])("reads %s", async (_, content) => {
  expect(await answers([row("1"), row("é"), row("3")], content)).toEqual(["yes", "no", undefined]);
});

test.each([
  [
    "id,answer\n1,maybe\n",
    /row 2, id "1": The answer "maybe" is not a candidate. Use one of "yes"/,
  ],
  ["id,answer\n1,yes\n2,no\n1,no\n", /row 2 labels "1" as "yes", and row 4 as "no". Keep one/],
  ["id,answer\n8,yes\n9,no\n", /No id in .* is in the run \("8", "9"\)/],
  ["id,verdict\n1,yes\n", /need the columns id and answer, and row 2 has "id", "verdict"/],
  ["id,answer\n,yes\n", /row 2: The answer "yes" has no id/],
  ['id,answer\n1,"yes\n2,no\n', /A quote opens a cell/],
])("refuses %j", async (content, message) => {
  await expect(answers([row("1"), row("2")], content)).rejects.toMatchObject({
    code: "invalid-labels",
    message: expect.stringMatching(message),
  });
});

test("warns of unknown ids, replaced answers and labels that are off the list", async () => {
  const warned = warnings();
  const rows = [row("1", { answer: "no" }), row("2", { noneOfThese: "no" })];
  expect(await answers(rows, "id,answer\n1,yes\n2,yse\n7,no\n")).toEqual(["yes", "yse"]);
  expect(warned()).toEqual([
    expect.stringContaining('not in the run are left out ("7")'),
    expect.stringContaining('that the run gives ("1")'),
    expect.stringContaining('count as none-of-these ("yse")'),
  ]);
});

test("a label does not reach another question under the same id", async () => {
  const warned = warnings();
  const rows = ["A?", "B?", "A?"].map((question) => row("t", { question }));
  expect(await answers(rows, "id,answer\nt,yes\n")).toEqual(["yes", undefined, "yes"]);
  expect(warned()).toEqual([expect.stringContaining('"t~2"')]);
  expect(await answers(rows, "id,answer\nt,yes\nt~2,no\n")).toEqual(["yes", "no", "yes"]);
});

const labelOf = (question, cell, fields) =>
  answers([row("1", { question, ...fields })], `id,answer,question\n1,yes,${quoted(cell)}\n`);

test.each([
  ["other spaces", "Late parcel,\r\n  no reply", "late parcel, no reply"],
  ["an apostrophe", "=A1 is wrong", "'=A1 is wrong"],
  ["lost characters", "Thanks 😀 Zoë", "Thanks ?? Zoë"],
  ["a shortened text", "One two three four", "One tw […] ee four"],
  ["one column of several", "Subject\n\nThe body", "The body"],
  ["a message's text", [{ role: "user", content: "Late parcel" }], "Late parcel"],
  ["nothing", "Late parcel", ""],
])("a label's question may show %s", async (_, question, cell) => {
  expect(await labelOf(question, cell)).toEqual(["yes"]);
});

test.each([
  ["February's ticket", "January's ticket"],
  ["Ticket 10", "Ticket 1"],
  ["2 - 3", "2 + 3"],
  ["退款?", "换货?"],
  ["One two three", "One […] four"],
  ["Capital?", "Capital?\n\nThe answer to rule on: Rome", { verify: "Paris" }],
])("refuses for %j a label made for %j", async (question, cell, fields) => {
  await expect(labelOf(question, cell, fields)).rejects.toThrow(
    /row 2, id "1", is for the question/,
  );
});

test("joins 40,000 questions that share an id", async () => {
  warnings();
  const rows = Array.from({ length: 40_000 }, (_, i) => row("t", { question: `${i}?` }));
  const joined = await answers(rows, `id,answer\n${"t,yes\n".repeat(5000)}t~40000,no\n`);
  expect([joined[0], joined[1], joined.at(-1)]).toEqual(["yes", undefined, "no"]);
});

test("under a pass mark, a score means pass or fail", async () => {
  const scored = { candidates: ["pass", "fail"], rubric: { levels: [1, 2, 3], passAt: 3 } };
  const rows = [row("a", scored), row("b", scored)];
  expect(await answers(rows, "id,answer\na,3\nb,2\n")).toEqual(["pass", "fail"]);
});

test("marks just the ids that a spreadsheet would change or run", () => {
  const changed = ["007", "1e5", "1-2", "Mar-1", "3 pm", "1.10", "TRUE", "=A1", "123456789012"];
  expect(changed.map(exactCell)).toEqual(changed.map((id) => `'${id}`));
  const kept = ["0", "42", "q7", "12_r", "3f2a9c10-77aa-4d2e-8c1b-0123456789ab"];
  expect(kept.map(exactCell)).toEqual(kept);
});

test("any id and any answer come back from their cells", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."01.e-='\", ;a\né\u001b"), minLength: 1, maxLength: 6 })
    .filter((each) => each.trim() !== "");
  const property = fc.asyncProperty(text, text, async (id, answer) => {
    const content = `id,answer\n${quoted(exactCell(id))},${quoted(answerCell(answer))}\n`;
    expect(await answers([row(id, { candidates: ["other", answer] })], content)).toEqual([answer]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
