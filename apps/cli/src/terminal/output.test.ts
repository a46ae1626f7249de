import { expect, it } from "vitest";
import { json } from "./output.ts";

it.each([
  ["plain", '"plain"'],
  ["a\u001bb", '"a\\u001bb"'],
  ["a\u007fb", '"a\\u007fb"'],
  ["é\u009b\u202e", '"é\\u009b\\u202e"'],
])("prints %j as JSON that a terminal cannot obey", (text, printed) => {
  expect(json(text)).toBe(printed);
});
