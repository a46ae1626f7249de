import { randomBytes } from "node:crypto";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { gather, scratch } from "../../test/scratch.ts";
import { readLabels } from "../labelling/read-labels.ts";
import { readQuestions } from "./read-questions.ts";

const FORMATS = ["General", "[h]:mm", "0.0%", "00000", 'd"th" mmm', '[Red]0.00" days"', "h:mm"];
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const row = (...cells) => `<row>${cells.map((c) => (/^<c/.test(c) ? c : text(c))).join("")}</row>`;
const HEADER = row("question", "answer", "note");
const ERROR = '<c t="e"><f>VLOOKUP(1)</f><v>#N/A</v></c>';

/** The bytes of a workbook, whose sheets are each the XML of some rows, and any merged ranges. */
function workbook(sheets, properties = "") {
  const links = (pairs) =>
    `<Relationships>${pairs.map(([type, to]) => `<Relationship Id="${to}" Type="x/${type}" Target="${to}"/>`).join("")}</Relationships>`;
  const each = (items, write) => items.map(write).join("");
  const parts = {
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": links([
      ["styles", "styles"],
      ["sharedStrings", "/xl/strings"],
      ...sheets.map((_, i) => ["worksheet", i]),
    ]),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/>${each(sheets, ({ state = "visible" }, i) => `<sheet name="S${i}" state="${state}" r:id="${i}"/>`)}</workbook>`,
    "xl/styles": `<s><numFmts>${each(FORMATS, (code, i) => `<numFmt numFmtId="${164 + i}" formatCode='${code}'/>`)}</numFmts><cellXfs>${each(FORMATS, (_, i) => `<xf numFmtId="${164 + i}"/>`)}</cellXfs></s>`,
    "xl/strings":
      "<sst><si><r><t>東</t></r><r><t>京 &amp;_x000A_co</t></r><rPh><t>トウ</t></rPh></si></sst>",
  };
  for (const [i, { rows, merges = [] }] of sheets.entries()) {
    parts[`xl/${i}`] =
      `<w>${rows.join("")}${each(merges, (ref) => `<mergeCell ref="${ref}"/>`)}</w>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([k, xml]) => [k, strToU8(xml)])));
}

async function answersIn(bytes, options) {
  const questions = await gather(readQuestions(scratch()("q.xlsx", bytes), options));
  return questions.map(({ answers }) => answers.join());
}
const labelled = (...cells) => [{ rows: [HEADER, ...cells.map((cell) => row("?", cell))] }];

it.each([
  [number(1.5, 1), "36:00:00"],
  [number(0.155, 2), "15.5%"],
  [number(501, 3), "00501"],
  [number(45413.5, 4), "2024-05-01T12:00:00"],
  [number(1, 4), "1900-01-01"],
  [number("0.10000000000000001", 5), "0.1"],
  [number(1.5, 6), "12:00:00"],
  ["<c><f>1+1</f><v>2</v></c>", "2"],
  ['<c t="str"><f>""</f><v></v></c>', ""],
  ['<c t="s"><v>0</v></c>', "東京 &\nco"],
])("reads %s as %j", async (cell, answer) => {
  expect(await answersIn(workbook(labelled(cell)))).toEqual([answer]);
});

it("counts days from 1904 where the workbook does", async () => {
  const bytes = workbook(labelled(number(43951, 4)), 'date1904="1"');
  expect(await answersIn(bytes)).toEqual(["2024-05-01"]);
});

it.each([
  [ERROR, /row 3, column "answer": It shows the error #N\/A/],
  ["<c><f>1+1</f><v/></c>", /row 3, column "answer": Its formula has no stored value/],
])("names the cell %s", async (cell, message) => {
  await expect(answersIn(workbook(labelled("a", cell)))).rejects.toThrow(message);
});

it("minds an error in a file of labels, but not in a column that is not read", async () => {
  expect(await answersIn(workbook([{ rows: [HEADER, row("?", "a", ERROR)] }]))).toEqual(["a"]);
  const path = scratch()("l.xlsx", workbook([{ rows: [row("id", "answer"), row("1", ERROR)] }]));
  await expect(readLabels(path)).rejects.toThrow(/row 2, column "answer"/);
});

it("gives a merged cell to each of its rows, and to no other column", async () => {
  const rows = [row("Quiz"), HEADER, row("?", "a"), row("?"), row("?")];
  const merged = (...merges) => answersIn(workbook([{ rows, merges }]));
  expect(await merged("A1:C1", "B3:B4")).toEqual(["a", "a", ""]);
  await expect(merged("A5:C5")).rejects.toThrow(/row 5, column "answer": It is merged/);
});

it("reads a hidden sheet only by name", async () => {
  const bytes = workbook([{ ...labelled("old")[0], state: "hidden" }, ...labelled("new")]);
  expect(await answersIn(bytes)).toEqual(["new"]);
  expect(await answersIn(bytes, { sheet: "S0" })).toEqual(["old"]);
});

it("knows a number from text that looks like one", async () => {
  const schema = { type: "object", properties: { total: { type: "number" } } };
  const rows = [
    row("question", "total"),
    ...[number(1.234), "1.234", "2,5"].map((c) => row("?", c)),
  ];
  const answers = await answersIn(workbook([{ rows }]), { schema });
  expect(answers.map((each) => JSON.parse(each).total)).toEqual([1.234, 1234, 2.5]);
});

it("passes over a cell in the far corner", async () => {
  const rows = [HEADER, row("?", "a"), '<row r="20000"><c r="XFD20000"><v>1</v></c></row>'];
  expect(await answersIn(workbook([{ rows }]))).toEqual(["a"]);
});

it("refuses a sheet that is too large before unpacking it", async () => {
  const bytes = Buffer.from(workbook(labelled(randomBytes(300_000).toString("hex"))));
  bytes.writeUInt32LE(270e6, bytes.lastIndexOf("PK\x01\x02") + 24);
  await expect(answersIn(bytes)).rejects.toThrow(/over the limit of 256 MB/);
});
