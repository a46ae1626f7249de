import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch } from "../../../runs/test/scratch.ts";
import { questionHash } from "./seen.ts";
import { rowsOfLook } from "./tested-labels.ts";

it("goes on from a stored list, whose keys must not change between releases", () => {
  const examples = [{ id: "new" }, { id: "7" }, { id: "8", question: "late parcel" }].map((own) => {
    const row = { candidates: ["yes", "no"], members: [], ...own };
    return { ...row, questionHash: questionHash(row) };
  });
  const stored =
    "\nxfzRGHMNdVKwFjW6hyfFFOAGLGmf7qfj1XdQEcA7vSE\nJmqliGBn-7waOjn-Qy_Fu_Vhq8kOS4oyIhWsF99s4BI";
  const path = scratch()("labels.csv.tested", stored);
  const tested = (count) =>
    rowsOfLook(path.replace(/\.tested$/, ""), { examples, spare: [] }, count, {
      maxError: 0.1,
      confidence: 0.9,
    }).examples.map(({ id }) => id);

  expect(tested(2)).toEqual(["7", "8"]);
  expect(readFileSync(path, "utf8")).toBe(stored);
  expect(tested(3)).toEqual(["new", "7", "8"]);
  expect(tested(1)).toEqual(["8"]);
});
