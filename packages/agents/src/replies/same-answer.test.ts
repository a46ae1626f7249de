import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readCases } from "../../test/replies.ts";
import { sameAnswer } from "./same-answer.ts";

type Case = { a: string; b: string; same: boolean; kind: string };

test.each(readCases<Case>(new URL("fixtures/same-answer.jsonl", import.meta.url)))(
  "$kind: $a and $b",
  ({ a, b, same }) => expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([same, same]),
);

test.each([
  ["  New \n York ", "new york"],
  ["ΟΔΟΣ", "οδος"],
  ["Straße", "STRASSE"],
  ["İstanbul", "istanbul"],
  ["No", "NO"],
  ["Go", "go"],
  ["5 KM", "5 km"],
  ["Apollo 11 Mission", "apollo 11 mission"],
  ["The Lord Of The Rings", "lord of the rings"],
  ["A dog", "the dog"],
  ["The 1960s", "1960s"],
  ["The U.S.", "U.S."],
  ['**"Paris".**', "Paris"],
  ["_Hamlet_", "*Hamlet*"],
  ["__New York__", "New York"],
  ["the `grep`", "grep"],
  ["«Paris»", "Paris!"],
  ["¡Hola!", "hola"],
  ["Paris?", "Paris"],
  ["「東京」", "東京"],
  ["O’Brien", "O'Brien"],
  ["1939–1945", "1939-1945"],
  ["ﬁsh", "fish"],
  ["ｶﾞｽ", "ガス"],
  ["5 µm", "5 μm"],
  ["❤️", "❤"],
  ["$1,000.", "$1000"],
  ["1 000 000", "1,000,000"],
  ["1\u202f000", "1000"],
  ["1,00,000", "100000"],
  ["(1,000)", "1000"],
])("merges %j and %j", (a, b) =>
  expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([true, true]),
);

test.each([
  ["5!", "5"],
  ["n!", "n"],
  ["f'", "f"],
  ["A*", "A"],
  [".NET", "NET"],
  ["__init__", "init"],
  ["(0, 1)", "[0, 1]"],
  ["(0, 1)", "0, 1"],
  ["[1]", "1"],
  ["0.333...", "0.333"],
  ["0,125", "0125"],
  ["1,2,345", "1,2345"],
  ["1.000", "1000"],
  ["1.10", "1.1"],
  ["1 2", "12"],
  ["1½", "11/2"],
  ["x₂", "x2"],
  ["ℝ", "R"],
  ["10 Mb", "10 MB"],
  ["10 Mbps", "10 MBps"],
  ["5 mM", "5 mm"],
  ["5 mW/h", "5 MW/h"],
  ["mPa", "MPa"],
  ["1 Cal", "1 cal"],
  ["Co", "CO"],
  ["CoCl2", "COCl2"],
  ["US", "us"],
  ["ls -r", "ls -R"],
  ["A minor", "minor"],
  ["A major", "major"],
  ["A + B", "+ B"],
  ["A positive", "positive"],
  ["A Coruña", "Coruña Bay"],
  ["Vitamin A", "Vitamin"],
  ["The Who", "WHO"],
  ["Theory", "ory"],
  ["a few", "few"],
  ["résumé", "resume"],
  ["が", "か"],
  ["?", "!"],
  [".", ""],
  ["**", "****"],
  ["()", '""'],
])("leaves %j and %j apart", (a, b) =>
  expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([false, false]),
);

test("is reflexive and symmetric, and never merges different integers", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAmMWß1,. *("İ-'), maxLength: 5 });
  await fc.assert(
    fc.property(text, text, (a, b) => sameAnswer(a, a) && sameAnswer(a, b) === sameAnswer(b, a)),
    { seed: 1, numRuns: 2000 },
  );
  const integer = fc.integer({ min: -2000, max: 2000 });
  await fc.assert(
    fc.property(
      integer,
      integer,
      (a, b) => sameAnswer(a.toLocaleString("en"), `${b}.`) === (a === b),
    ),
    { seed: 1 },
  );
});
