import { invalidFile, messageOf, printable, within } from "@credalgraph/core/helpers";
import { readLines } from "./lines.ts";
import { readText, type TextFile } from "./text.ts";

/** Runs a parser, whose failure is then a fault in the input. */
function parsing<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw invalidFile(`This is not valid JSON (${printable(messageOf(error))}). Fix it there.`);
  }
}

export function parseJson(text: string): unknown {
  return parsing(() => JSON.parse(text));
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.]*(?:e[-+]?\d+)?/gi;

/** A line of JSON, with quotes around each number that parsing would round. */
export function withExactNumbers(line: string): string {
  if (!/[\d.]{16}/.test(line)) return line;
  return line.replace(STRING_OR_NUMBER, (token) => {
    // A decimal of up to 17 digits is how some programs print any float.
    const isRounded = /^-?\d+$/.test(token)
      ? !Number.isSafeInteger(Number(token))
      : /^[-0.]*[1-9](?:\.?\d){17,}$/.test(token);
    return isRounded ? `"${token}"` : token;
  });
}

/** Reads a small file whole. People type these, so comments and trailing commas may be in it. */
export async function readJson(path: string): Promise<unknown> {
  let text = "";
  for await (const chunk of readText({ path })) text += chunk;
  const { default: json5 } = await import("json5");
  return within(path, () => parsing(() => json5.parse(text)));
}

/** Streams the items of a JSON list, or else objects that each take several lines. */
export async function* documentItems(
  file: TextFile,
  isList: boolean,
  prepare = (line: string) => line,
): AsyncGenerator<{ place: string; value: unknown }> {
  const { JSONParser } = await import("@streamparser/json");
  const parser = new JSONParser({ paths: [isList ? "$.*" : "$"], keepStack: false, separator: "" });
  const ready: { place: string; value: unknown }[] = [];
  let count = 0;
  parser.onValue = ({ value }) => ready.push({ place: `item ${++count}`, value });
  const attempt = (place: string, step: () => void) => within(place, () => parsing(step));
  for await (const { text, number } of readLines(file)) {
    attempt(`Line ${number}`, () => parser.write(`${prepare(text)}\n`));
    yield* ready.splice(0);
  }
  attempt("At its end", () => parser.end());
}
