import { expect, test } from "vitest";
import { jsonLines, scratch } from "../../../runs/test/scratch.ts";
import { readDatasets } from "./read-dataset.ts";

const ANSWERS = [["Ada", "Lovelace"], ["Babbage"]];
const ROW = { text: "Who?", answers: ANSWERS, ambiguous: true, probabilities: [3, 1] };

test.each([
  ["q.jsonl", jsonLines([ROW])],
  ["q.json", JSON.stringify({ data: [ROW] }, null, 2)],
  [
    "q.csv",
    "text;answers;ambiguous;probabilities\nWho?;[['Ada', 'Lovelace'], ['Babbage']];True;[3, 1]\n",
  ],
])("%s keeps distinct answers apart from their spellings", async (name, content) => {
  const [dataset] = await readDatasets([scratch()(name, content)], {
    columns: { question: "text" },
  });
  expect(dataset.items).toEqual([
    { id: "1", question: "Who?", answers: ANSWERS, ambiguous: true, probabilities: [0.75, 0.25] },
  ]);
});
