import * as fc from "fast-check";
import { expect, it } from "vitest";
import { LANGUAGES } from "../../text/words.ts";
import { dateTimeSpellings } from "./read-date.ts";
import { fieldsOf } from "./read-schema.ts";
import { conventionIn, readValue } from "./read-value.ts";
import { commonSpelling, meetsValue, sameText } from "./same-value.ts";

function fieldOf(type) {
  const named = /^date/.test(type) ? { type: "string", format: type } : { type };
  const field = Array.isArray(type) ? { enum: type } : named;
  return fieldsOf({ type: "object", properties: { field } })[0];
}
const read = (type, text, column) => readValue(fieldOf(type), text, column).value;
function readColumn(type, cells) {
  const column = new Set(cells.map((cell) => conventionIn(fieldOf(type), cell)));
  return cells.map((cell) => read(type, cell, column));
}

it.each([
  ["number", "-1200.5", ["-1200.50", "−1,200.5", "-1.200,50", "-1\u00a0200,5", "-１２００．５"]],
  ["number", "-1200.5 $", ["-$1,200.50", "$-1200.5", "-1200.5 USD"]],
  ["number", "0.125", ["0,125", "1/8", "0.125"]],
  ["number", "1234567", ["1.234.567", "1,234,567", "12,34,567", "1’234’567"]],
  ["number", "3.142", ["3.142", "3.1420"]],
  ["number", "1.602e-19", ["1.602e-19", "1.602E-19", "1.602 × 10^-19"]],
  ["number", "1500 $", ["$1,500"]],
  ["integer", "15000", ["15,000", "15 000"]],
  [
    "date",
    "2026-03-02",
    ["2026/3/2", "02.03.2026", "2nd March 2026", "Mar. 2, 2026", "2-Mar-2026"],
  ],
  ["date", "2026-03-02", ["2. März 2026", "2026年3月2日", "2026-03-02T23:00:00-05:00"]],
  ["date", "2025-12-25", ["25/12/2025", "12/25/2025", "25 de diciembre de 2025"]],
  ["date-time", "2026-03-02T21:00:00", ["2026-03-02 21:00", "2 March 2026, 9:00 pm"]],
  ["date-time", "2026-03-02T21:00:00", ["2026-03-02 21:00 pm", "2026-03-02 21:00 am"]],
  ["date-time", "2026-03-01T23:30:00-05:00", ["2026-03-01T23:30-05:00", "2026-03-01 23:30 -0500"]],
  ["date-time", "2026-03-02", ["2026-03-02"]],
  [
    "string",
    "not stated",
    ["", " Not stated ", "null", "N/A", "keine Angabe", "未提供", "не указано"],
  ],
  ["string", "Null", ["Null"]],
  [["café", "thé"], "café", ["cafe\u0301", " CAFÉ"]],
  [["positive", "null", "N/A"], "null", ["null", "NULL"]],
  [["positive", "null", "N/A"], "N/A", ["n/a"]],
])("spells a %s as %s", (type, answer, spellings) => {
  expect(spellings.map((text) => read(type, text))).toEqual(spellings.map(() => answer));
});

it.each([
  ["number", ["5 kg", "about 5", "1e999", "9007199254740993", "0x10", "2²", "120/80", "1.2.3"]],
  ["number", ["$1.200", "1.234 €", "1234,567", "15.000", "1,500", "1,500 €"]],
  ["integer", ["15.000", "1.234"]],
  ["date", ["03/04/2026", "2026-02-30", "2026-13-01", "2 Smarch 2026", "46349", "2 jui 2026"]],
  ["date", ["2 marraskuuta 2026"]],
  ["date-time", ["2026-03-02T25:00", "2026-03-02 09:00 CST"]],
  [["1.1", "1.2"], ["1.10"]],
])("refuses a doubtful %s", (type, texts) => {
  expect(texts.filter((text) => read(type, text) !== undefined)).toEqual([]);
});

it.each([
  ["number", ["1.234,56", "1.500", "1,500"], ["1234.56", "1500", "1.5"]],
  ["number", ["12.5", "1.500", "1,500"], ["12.5", "1.5", "1500"]],
  ["integer", ["15.000", "1.200"], ["15000", "1200"]],
  ["integer", ["15.000", "12"], [undefined, "12"]],
  ["number", ["12", "1.234"], ["12", undefined]],
  ["number", ["12.5", "12,5", "1.500"], ["12.5", "12.5", undefined]],
  ["date", ["25/12/2025", "03/04/2026"], ["2025-12-25", "2026-04-03"]],
  ["date", ["12.25.2025", "03.04.2026"], ["2025-12-25", "2026-03-04"]],
  ["date", ["04/04/2026", "03/04/2026"], ["2026-04-04", undefined]],
])("reads a column of %s in one way: %j", (type, cells, answers) => {
  expect(readColumn(type, cells)).toEqual(answers);
});

it("reads a column of any country's numbers rightly, or not at all", async () => {
  const locale = fc.constantFrom("en", "de", "fr", "es", "en-IN", "de-CH", "pt", "ru");
  const numbers = fc.array(fc.tuple(fc.integer({ min: -2e6, max: 2e6 }), fc.nat(3)));
  const property = fc.property(locale, numbers, (name, parts) => {
    const values = parts.map(([digits, places]) => digits / 10 ** places);
    const answers = readColumn("number", values.map(new Intl.NumberFormat(name).format));
    return answers.every((answer, i) => answer === undefined || Number(answer) === values[i]);
  });
  await fc.assert(property, { seed: 1 });
});

it.each(LANGUAGES.filter((name) => !/ar|bn/.test(name)))("reads every month in %s", (name) => {
  const format = new Intl.DateTimeFormat(name, { dateStyle: "long" });
  for (let month = 1; month <= 12; month++) {
    const day = `2026-${String(month).padStart(2, "0")}-05`;
    expect(read("date", format.format(new Date(2026, month - 1, 5)))).toBe(day);
  }
});

it.each([
  ["number", ["120 $", "120"], ["120", "120"]],
  ["number", ["120 $", "120 €", "5 €"], ["120 $", "120 €", "5"]],
  [
    "date-time",
    ["2026-03-01T23:30:00-05:00", "2026-03-02T04:30:00.000Z", "2026-03-02T04:30:00"],
    ["2026-03-01T23:30:00-05:00", "2026-03-01T23:30:00-05:00", "2026-03-02T04:30:00"],
  ],
])("merges a %s only where it is one value: %j", (type, stated, candidates) => {
  expect(stated.map(commonSpelling(fieldOf(type), stated))).toEqual(candidates);
});

it("compares text as text", () => {
  expect(sameText("ACME  GmbH.", "ACME GmbH")).toBe(true);
  expect(sameText("Köln", "KO\u0308LN")).toBe(true);
  const apart = ["12E4|120000", "1/2|0.5", "1,000|1000", "(120)|120", "one|1", "A Smith|Smith"];
  expect(apart.filter((pair) => sameText(...pair.split("|")))).toEqual([]);
});

it.each([
  ["number", "120", "120 €", true],
  ["number", "120 $", "120 €", false],
  ["string", "not stated", "N/A", true],
  ["date-time", "2026-03-02T04:30:00Z", "2026-03-01T23:30:00-05:00", true],
  ["date-time", "2026-03-02T09:00:00", "2026-03-02T09:00:00.000Z", true],
  ["date-time", "2026-03-02T09:00:00Z", "2026-03-02T09:00:00", false],
  ["date-time", "2026-03-02", "2026-03-02T09:00:00Z", false],
])("holds a %s labelled %s against %s", (type, label, answer, meets) => {
  expect(meetsValue(fieldOf(type), label, answer)).toBe(meets);
});

it("respells a date-time without changing it", () => {
  const answer = "2026-03-01T23:30:00-05:00";
  expect(dateTimeSpellings(answer)).toContain("2026-03-02T04:30Z");
  expect(new Set(dateTimeSpellings(answer).map(Date.parse)).size).toBe(1);
  expect(dateTimeSpellings("2026-03-01T23:30:15").join()).not.toMatch(/Z|30,/);
});
