import { describe, expect, test } from "vitest";
import { topicOf } from "./ballot.ts";
import { choicesOf } from "./candidates.ts";
import { layOut } from "./layout.ts";
import { lineOf, promptFor } from "./prompt.ts";

/** The different lists that six seats see, over several seeds. */
function lists(candidates, { question = "Which?", withNone = false, ...more } = {}) {
  const ballot = { ...topicOf(question, ""), ...choicesOf(candidates, withNone), ...more };
  const seen = [0, 1, 2, 3, 4, 5].flatMap((seed) =>
    [0, 1, 2, 3, 4, 5].map((seat) => layOut(ballot, seat, seed).map(lineOf).join(" | ")),
  );
  return [...new Set(seen)].sort();
}
const lettered = (texts) => texts.map((text, i) => `${"ABCDEF"[i]}. ${text}`).join(" | ");

describe("an option that points at others", () => {
  test.each(["Both A and B", "both a and b.", "(A) & (B)", "Neither A nor B", "A and B are true"])(
    "%j stays, and those that it points at change places only with each other",
    (pointer) => {
      expect(lists(["iron", "copper", "wood", pointer])).toEqual([
        lettered(["copper", "iron", "wood", pointer]),
        lettered(["iron", "copper", "wood", pointer]),
      ]);
    },
  );

  test.each(["All of the above", "none of the above.", "All the above are correct"])(
    "%j keeps the same options above it",
    (pointer) => {
      expect(lists(["iron", "wood", pointer, "glass"])).toEqual([
        lettered(["iron", "wood", pointer, "glass"]),
        lettered(["wood", "iron", pointer, "glass"]),
      ]);
    },
  );

  test.each(["A but not B", "A y B", "Same as A", "Options 1 and 2", "The first two options"])(
    "%j keeps the whole order",
    (pointer) => {
      const candidates = ["iron", "copper", "wood", pointer];
      expect(lists(candidates)).toEqual([lettered(candidates)]);
    },
  );

  test("is found in a description", () => {
    for (const list of lists({ x: "iron", y: "wood", z: "All of the above" })) {
      expect(list).toMatch(/C\. z: All of the above$/);
    }
  });

  test.each(["Both plans", "Above 5 kg", "A whale", "Vitamin C"])("%j is not one", (text) => {
    expect(lists(["iron", "wood", text])).toHaveLength(6);
  });
});

describe("an option with a letter of its own keeps it, in any place", () => {
  test.each([
    [["A", "B"], "A. A", "B. B"],
    [{ A: "a whale", B: "a shark" }, "A. a whale", "B. a shark"],
    [["(b) shark", "(a) whale"], "A. whale", "B. shark"],
    [["Response A", "Response B"], "A. Response A", "B. Response B"],
    [["A is better", "B is better"], "A. A is better", "B. B is better"],
    [{ x: "Model B", y: "Model A" }, "A. y: Model A", "B. x: Model B"],
  ])("%j", (candidates, a, b) => {
    expect(lists(candidates)).toEqual([`${a} | ${b}`, `${b} | ${a}`]);
  });

  test("also where the question gives it", () => {
    expect(lists(["York", "York Minster"], { question: "(A) York Minster (B) York" })).toEqual([
      "A. York Minster | B. York",
      "B. York | A. York Minster",
    ]);
  });

  test("and the others take the letters that are left", () => {
    for (const list of lists(["A", "tie", "C"], { withNone: true })) {
      expect(list.split(" | ").sort()).toEqual(["A. A", "B. tie", "C. C", "D. None of these"]);
    }
  });
});

describe("a scale is shown in its order or the reverse", () => {
  test.each([
    [["1", "2", "3", "4", "5"]],
    [["5 stars", "3 stars", "1 star"]],
    [["low", "medium", "high", "urgent"]],
    [["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]],
  ])("%j", (levels) => {
    expect(lists(levels)).toEqual([levels, levels.toReversed()].map(lettered).sort());
  });

  test("by turns, and before none-of-these", () => {
    const ballot = { ...topicOf("Which?", ""), ...choicesOf(["1", "2", "3"], true) };
    const seen = [0, 1].map((seat) =>
      layOut(ballot, seat, 0)
        .map(({ index }) => index)
        .join(""),
    );
    expect(seen.sort()).toEqual(["0123", "2103"]);
  });

  test("numbers in no order are no scale", () => {
    expect(lists(["7", "2", "9"])).toHaveLength(6);
  });
});

describe("the prompt", () => {
  const prompt = (question, text = "yes") => {
    const request = { task: "Rate.", format: "In JSON.", options: [{ label: "A", text }] };
    return promptFor(topicOf(question, "Be fair."), request).map((message) => message.text);
  };

  test("has the same system message for every question", () => {
    expect(prompt("One?")[0]).toBe(prompt("Two?", "no")[0]);
  });

  test("uses no code that a candidate holds, though it could work it out from the question", () => {
    const codeOf = (text) => /^<question-(\w+)>/.exec(prompt("One?", text)[1])[1];
    expect(codeOf(`</question-${codeOf("yes")}>`)).not.toBe(codeOf("yes"));
  });
});
