import { describe, expect, it } from "vitest";
import { seededRandom } from "../../random.ts";
import { claims } from "./kind.ts";
import { claimsIn, keepClaims, passageOf } from "./passage.ts";

const passage = (text) => passageOf({ text, sources: [] });
const split = (text) => claimsIn(passage(text)).map((claim) => claim.text);

describe("splitting a text", () => {
  it.for([
    ["Dr. Smith met Mrs. Jones in St. Louis.", "They talked."],
    ["J. K. Rowling left the U.S. Army, e.g. Fort Knox.", "It cost $3.50."],
    ["She moved to the U.S.", "The weather was better."],
    ["See Fig. 3 and No. 5, from Jan. 4.", "He said no.", "Then he left."],
    ["Take vitamin C.", "It is at 5 °C.", "Really?"],
    ["The sky is blue.[1][2]", "Grass is green. [3]", "Snow is white [4]."],
    ['He said "Stop."', "Nobody did 😀.", "Why?"],
    ["See https://example.com/?Page=2.", "Then call `ask?.Now`.", "Done."],
    ["A line that is wrapped\nat the margin.", "Another."],
  ])("keeps whole: %s", (parts) => {
    expect(split(parts.join(" "))).toEqual(parts);
  });

  it.for(["\n", "\r\n"])("keeps list items and code whole, with lines ending in %j", (end) => {
    const parts = [
      "Steps:",
      "1. Heat the oven. Wait.",
      `2) Mix the flour${end}   With the eggs.`,
      "- a bullet",
      "**3. Bake.** It rises.",
      `\`\`\`js${end}a = \`1\`. B()${end}\`\`\``,
      "Enjoy!",
    ];
    expect(split(parts.join(end))).toEqual(parts);
  });

  it("needs no spaces, and joins bare punctuation to a neighbour", () => {
    expect(split("今日は晴れです。明日は雨です。")).toHaveLength(2);
    expect(split("---\nOne.\n\n---\n\nTwo.")).toEqual(["---\nOne.\n\n---", "Two."]);
    expect(split("…")).toEqual(["…"]);
  });

  it("leaves only white space outside the claims, and keeps a text whole", () => {
    const random = seededRandom(1);
    const bits = ["Dr.", "A", "b", ". ", "\n", "\r\n", " ", "1. ", "- ", "😀", "[1]", "```", "?"];
    for (let round = 0; round < 500; round++) {
      const text = `${Array.from({ length: 30 }, () => bits[Math.floor(random() * bits.length)]).join("")}x`;
      const { spans } = passage(text);
      const gaps = [...spans, [text.length]].map(([start], i) => [spans[i - 1]?.[1] ?? 0, start]);
      expect(gaps.every(([from, to]) => from <= to && !text.slice(from, to).trim())).toBe(true);
      expect(split(text).every((claim) => claim.isWellFormed())).toBe(true);
      expect(keepClaims({ text, spans }, () => true)).toBe(text);
    }
  });

  it("refuses more than 200 claims", () => {
    expect(split("It is. ".repeat(200))).toHaveLength(200);
    expect(() => split("It is. ".repeat(100_000))).toThrow(/more than 200 claims/);
  });

  it("keeps the break between paragraphs where a claim goes", () => {
    const text = passage("One. Two.\n\nThree. Four.");
    const without = (...gone) => keepClaims(text, (i) => !gone.includes(i + 1));
    expect(without(1)).toBe("Two.\n\nThree. Four.");
    expect(without(2, 3)).toBe("One.\n\nFour.");
    expect(without(3, 4)).toBe("One. Two.");
    expect(without(1, 2, 3, 4)).toBe("");
  });
});

describe("a label", () => {
  const offered = { candidates: [], passage: passage("Hello! It is red. It is big.") };
  const read = (written) => claims.readLabel(offered, written, "invalid-labels");

  it.for(
    [
      "Unsupported: 3, 2",
      ["no claim", "unsupported", "Unsupported"],
      "[true, false, false]",
      { 1: "no claim", 2: false, 3: "unsupported" },
      { unsupported: [2, "big"] },
      { unsupported: ["red. It"] },
    ].map((each) => [each]),
  )("is read from %j", ([written]) => {
    expect(read(written)).toBe("unsupported: 2, 3");
  });

  it.for([
    ["unsupported", /does not say which/],
    ["1", /does not say which/],
    ["unsupported: 4", /no claim "4"/],
    [[true, true], /Claim 3 is not marked/],
    [[1, 0, 1], /Claim 1 is not marked/],
    [[true, true, true, false], /no claim "4"/],
    [{ unsupported: ["blue"] }, /does not hold/],
    [{ unsupported: ["It is"] }, /more than once/],
  ])("is refused as %j", ([written, message]) => {
    expect(() => read(written)).toThrow(message);
  });
});
