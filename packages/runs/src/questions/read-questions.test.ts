import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import type { ReadQuestionsOptions } from "./options.ts";
import { readQuestions } from "./read-questions.ts";

const read = (name: string, content: string | Uint8Array, options?: ReadQuestionsOptions) =>
  gather(readQuestions(scratch()(name, content), options));

const EXPECTED = [
  { id: "1", question: "A café, for 5 €?", candidates: ["yes", "no"], answers: ["yes"] },
  { id: "2", question: 'Two\n"lines"', candidates: ["yes", "no"], answers: [], baseline: "no" },
];
const table = (d: string) =>
  [
    ["id", "question", "candidates", "answer", "baseline"],
    ["1", '"A café, for 5 €?"', "yes|no", "yes", ""],
    ["2", '"Two\n""lines"""', "yes|no", "", "no"],
  ]
    .map((cells) => `${cells.join(d)}\n`)
    .join("");
const CSV = table(",");
const OBJECTS = EXPECTED.map(({ answers, ...rest }) => ({ ...rest, answer: answers[0] }));

describe("one set of questions, however it is saved", () => {
  it.each([
    ["plain", CSV],
    ["semicolons", table(";")],
    ["tabs", table("\t")],
    ["spaces after commas", table(", ")],
    ["a byte-order mark and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
    ["two byte-order marks", `\ufeff\ufeff${CSV.replace("id", '"id"')}`],
    ["UTF-16", Buffer.from(`\ufeff${table("\t")}`, "utf16le")],

    ["titles and empty rows", `sep=;\nQuestion\nMay, June, July\n;;\n\n${table(";")};;;;\n\n`],
    [
      "other case and spaces",
      CSV.replace("question", " QUESTION ").replace("|no,yes", "|no, Yes "),
    ],
    ["a repeated header", CSV.replace("\n2,", "\nid,question,candidates,answer,baseline\n2,")],
    ["a stray NUL", CSV.replace("€?", "€?\0")],
    ["lists as JSON", CSV.replaceAll("yes|no", '"[""yes"", ""no""]"')],
    ["lists from pandas", CSV.replaceAll("yes|no", `"['yes', 'no']"`)],
    ["JSON Lines", jsonLines(OBJECTS)],
    ["a JSON list", JSON.stringify(OBJECTS, null, 2)],
    ["a wrapped JSON list", JSON.stringify({ name: "set", data: OBJECTS }, null, 2)],
    ["a wrapped list on one line", JSON.stringify({ data: OBJECTS })],
    ["objects of several lines", OBJECTS.map((each) => JSON.stringify(each, null, 1)).join("\n")],
  ])("%s", async (_, content) => {
    expect(await read("questions.txt", content)).toEqual(EXPECTED);
  });
});

it("gives back any text that was quoted into a cell", async () => {
  const characters = fc.constantFrom(...'ab ,;|\t\n"é=😀');
  const texts = fc.array(
    fc.string({ unit: characters }).map((text) => `<${text}>`),
    { minLength: 1 },
  );
  const path = scratch();
  const property = fc.asyncProperty(texts, fc.constantFrom(",", ";", "\t"), async (all, d) => {
    const rows = all.map((text, i) => `${i}${d}"${text.replaceAll('"', '""')}"\n`);
    const questions = await gather(
      readQuestions(path("q.csv", `id${d}question\n${rows.join("")}`)),
    );
    expect(questions.map(({ question }) => question)).toEqual(all);
  });
  await fc.assert(property, { seed: 1 });
});

it("maps columns, numbers rows without an id, and matches labels to given candidates", async () => {
  const options = { columns: { question: "body", answer: "Label" }, candidates: ["Refund", "no"] };
  expect(await read("q.csv", 'Body,Label\nA 5" nail,refund\n', options)).toEqual([
    { id: "1", question: 'A 5" nail', answers: ["Refund"] },
  ]);
});

it("keeps the commas of a file with one column", async () => {
  expect(await read("q.csv", "question\nWell, is it?\n")).toMatchObject([
    { question: "Well, is it?" },
  ]);
});

it("reads a column for each candidate, and an answer that names one", async () => {
  const columns = { candidates: ["A", "B", "C"] };
  expect(
    await read("q.csv", 'question,A,B,C,answer\nSum?,"1,5",2,,a\n', { columns }),
  ).toMatchObject([{ candidates: ["1,5", "2"], answers: ["1,5"] }]);
});

it("keeps JSON candidates as they are, and reads several right answers", async () => {
  const content = `[{"question": "Which?", "candidates": {"__proto__": "Odd", "b ": ""}, "answer": "b"},
    {"question": "Who?", "ambiguous": true, "answers": [["Ada", "Lovelace"], ["Babbage"]]}]`;
  const [closed, open] = await read("q.json", content);
  expect(Object.keys(closed!.candidates!)).toEqual(["__proto__", "b "]);
  expect([closed!.answers, open!.answers]).toEqual([["b "], ["Ada", "Lovelace", "Babbage"]]);
});

describe("faults", () => {
  it("are all named, by row and column", async () => {
    const rows = [
      "1,Fine,a|b,a",
      "2,,a|b,a",
      "3,Odd,a|b,c",
      "1,Again,a|b,",
      "5,Twins,a|a,",
      "6,So, so,a|b,a",
    ];
    const failure = read("q.csv", `Title\nid,Question,candidates,answer\n${rows.join("\n")}`);
    const { message, code } = await failure.catch((error) => error);
    expect(code).toBe("invalid-questions");
    expect(message.split("\n")).toEqual([
      expect.stringMatching(/q.csv has 5 faults/),
      expect.stringMatching(/row 4, column "Question": The question is empty/),
      expect.stringMatching(/row 5, column "answer": The answer "c" is not a candidate/),
      expect.stringMatching(/row 6, column "id": An earlier row has the id "1"/),
      expect.stringMatching(/row 7, column "candidates": .* listed twice/),
      expect.stringMatching(/row 8: There are 5 cells under 4 headers/),
    ]);
  });

  it.each([
    ["q.csv", "Body;Label\nHi;a", /no column "question", only "Body", "Label".*--column question=/],
    ["q.csv", "question,ANSWER,Answer\nHi,a,b\n", /2 columns are named/],
    ["q.csv", 'id,question\n1,Fine\n2,"Open\n3,Next\n', /Row 3, column 2: A quote opens/],
    ["q.csv", 'id,question\n1,"Open\n2,"Next"\n', /row 2: A quote opens/],
    ["q.csv", "id,question\n", /has no questions/],
    ["q.jsonl", '{"question":"Fine"}\n{"question":\n', /line 2: This is not valid JSON/],
    ["q.jsonl", '{"text":"Hi"}\n', /no column "question", only "text"/],
    ["q.json", '[{"question":"Fine"},\n{"question"', /not valid JSON/],
    ["q.json", '[{"question":"Fine"},\n', /At its end: This is not valid JSON/],
  ])("in %s: %j", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });

  it("include a column that was named but is missing", async () => {
    const failure = read("q.csv", CSV, { columns: { baseline: "Old" } });
    await expect(failure).rejects.toThrow(/no column "Old"/);
  });
});

describe("a file in a local encoding", () => {
  it.each([
    ["windows-1252", "636166e9", "café"],
    ["windows-1251", "cff0e8e2e5f2", "Привет"],
    ["shift_jis", "93fa967b8cea", "日本語"],
  ])("is refused until it is named: %s", async (encoding, hex, question) => {
    const bytes = Buffer.concat([Buffer.from("question\n"), Buffer.from(hex, "hex")]);
    await expect(read("q.csv", bytes)).rejects.toThrow(/not valid UTF-8.*--encoding/);
    expect(await read("q.csv", bytes, { encoding })).toMatchObject([{ question }]);
  });

  it("is read as its byte-order mark says, whatever is named", async () => {
    const rows = await read("q.csv", "\ufeffquestion\ncafé", { encoding: "windows-1252" });
    expect(rows).toMatchObject([{ question: "café" }]);
  });

  it("needs an encoding that exists", () =>
    expect(read("q.csv", CSV, { encoding: "ansi" })).rejects.toThrow(/no encoding "ansi"/));
});
