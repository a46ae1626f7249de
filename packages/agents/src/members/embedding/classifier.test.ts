import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classifier, unit } from "./classifier.ts";

const at = (degrees: number) => {
  const radians = (degrees * Math.PI) / 180;
  return unit([Math.cos(radians), Math.sin(radians)]);
};
const label = (text: number, ...examples: number[]) => ({
  text: at(text),
  examples: examples.map(at),
});

test("the odds of two labels are the 14th power of the ratio of their distances", () => {
  // The distances are 1 − cos 60° = 1/2 and 1 − cos 90° = 1.
  const [near, far] = classifier([label(60), label(-90)], null)(at(0));
  expect(Math.log2(near! / far!)).toBeCloseTo(14, 4);
});

test.each([
  ["as far as an example lies from the rest of its label", [label(-25, 25), label(65, 115)], -50],
  ["with no examples, as far as the labels lie apart", [label(0), label(-40)], 40],
  ["a quarter of that, if the examples are copies", [label(0, 0), label(180, 180)], 60],
])("none-of-these draws level %s", (_, labels, level) => {
  const [nearest, , none] = classifier(labels, [])(at(level));
  expect(none).toBeCloseTo(nearest!, 4);
});

test("an off-list example claims what lies near it", () => {
  const labels = [label(0), label(180)];
  expect(classifier(labels, [])(at(50))[0]).toBeGreaterThan(0.99);
  expect(classifier(labels, [at(-100), at(55)])(at(50))[2]).toBeGreaterThan(0.99);
});

test("gives a distribution that depends on neither the labels' order nor the model's scale", async () => {
  const angle = fc.integer({ min: 0, max: 359 });
  const labels = fc.uniqueArray(angle, { minLength: 2, maxLength: 6 });
  // A part that all vectors share divides every distance by ten.
  const narrow = (vector: Float32Array) => unit([...vector, 3]);
  const holds = (angles: number[], message: number) => {
    const plain = classifier(
      angles.map((each) => label(each)),
      [],
    )(at(message));
    const others = angles.toReversed().map((each) => ({ text: narrow(at(each)), examples: [] }));
    const [none, ...reversed] = classifier(others, [])(narrow(at(message))).reverse();
    expect(plain.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    for (const [i, p] of [...reversed, none].entries()) expect(p).toBeCloseTo(plain[i]!, 1);
  };
  await fc.assert(fc.property(labels, angle, holds), { seed: 1 });
});
