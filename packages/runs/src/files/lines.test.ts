import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gather } from "../../test/scratch.ts";
import { splitLines } from "./lines.ts";

async function* chunked(text: string, size: number) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

test("each line has its number and its place, however the text arrives", async () => {
  const lines = fc.array(fc.stringMatching(/^[ab ]{0,5}$/));
  const property = fc.asyncProperty(
    lines,
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.integer({ min: 1, max: 9 }),
    async (given, ending, size) => {
      const whole = given.join(ending);
      const found = (await gather(splitLines(chunked(whole, size), "file", "utf8"))).flat();
      expect(found.map(({ text }) => text)).toEqual(given.filter(Boolean));
      for (const { text, start, number } of found) {
        expect([whole.slice(start, start + text.length), given[number - 1]]).toEqual([text, text]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("an endless line is refused at the limit", async () => {
  let read = 0;
  async function* endless() {
    for (; ; read++) yield "x".repeat(2 ** 20);
  }
  await expect(gather(splitLines(endless(), "file", "utf8"))).rejects.toThrow(/line 1 is longer/);
  expect(read).toBe(16);
});
