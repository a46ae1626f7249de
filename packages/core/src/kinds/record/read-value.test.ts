import { expect, it } from "vitest";
import { readValue } from "./read-value.ts";

const read = (type, text) => readValue({ name: "field", type }, text).value;

it.each([
  [
    "number",
    "-1200.5",
    ["-1200.50", "−1,200.5", "-1.200,50", "-1\u00a0200,5", "-１２００．５", "-$1,200.50"],
  ],
  [
    "date",
    "2026-03-02",
    ["2026/3/2", "02.03.2026", "2nd March 2026", "Mar. 2, 2026", "2026-03-02T23:00:00-05:00"],
  ],
  ["date-time", "2026-03-02T09:00:00.000Z", ["2026-03-02 09:00", "2026-03-02T10:00:00+01:00"]],
  ["number", "0.125", ["0,125", "1/8"]],
  ["number", "1234.56", ["1.234,56", "1,234.56"]],
  ["string", "not stated", ["", " Not stated "]],
])("spells a %s one way", (type, answer, spellings) => {
  expect(spellings.map((text) => read(type, text))).toEqual(spellings.map(() => answer));
});

it.each([
  [
    "number",
    ["5 kg", "about 5", "1e999", "9007199254740993", "0x10", "2²", "120/80", "$1.200", "1234,567"],
  ],
  ["date", ["03/04/2026", "2026-02-30", "2026-13-01", "2 Smarch 2026", "46349"]],
  ["date-time", ["2026-03-02T25:00"]],
])("refuses a doubtful %s", (type, texts) => {
  expect(texts.filter((text) => read(type, text) !== undefined)).toEqual([]);
});
