import { cached } from "@credalgraph/core/helpers";
import { narrow } from "@credalgraph/core/text";
import { bare } from "./syntax/text.ts";

/** What the prompt offered, in the order shown. `text` is the candidate's name. */
export type Option = { label: string; text: string };

/** A…Z, then AA, AB…, as spreadsheets name their columns. */
export function labelOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : labelOf(Math.floor(index / 26) - 1) + last;
}

/** An option's index, or "unclear" for a name that points at two. */
type Match = number | "unclear" | undefined;

export type OptionIndex = ReturnType<typeof indexOptions>;

const PREFIX =
  /^(?:option|candidate|choice|answer|label|p|prob|probability(?: of)?)(?:[ _]|(?=\())/i;
const LABEL_FIRST = /^[([]?([a-z]{1,2})(?:\s?[.):\]=–—]+|\s?-|[\s_]|(?=\())\s*(.*)$/is;
const LABEL_LAST = /^(.+)[([]([a-z]{1,2})[)\]]$/is;

/** The options, and the names that a reply may give them. */
export function indexOptions(options: readonly Option[]) {
  const labels = options.map(({ label }) => label);
  const texts = options.map(({ text }) => narrow(text));
  const foldedTexts = texts.map(fold);
  const [byLabel, byText, byFoldedText] = [indexOf(labels), indexOf(texts), indexOf(foldedTexts)];
  const byLooseText = (text: string) =>
    byText.get(text) ?? byText.get(bare(text)) ?? byFoldedText.get(fold(text));

  function byBoth(label = "", text = ""): Match {
    const index = byLabel.get(label.toUpperCase());
    if (typeof index !== "number") return undefined;
    const named = byLooseText(text.trim()) ?? byLooseText(unbracketed(text));
    if (named !== undefined) return named === index ? index : "unclear";
    // The prompt may have shown a description after the name.
    const [said, own] = [fold(unbracketed(text)), foldedTexts[index]!];
    const described = said.startsWith(own) && /^ ?[:,(–—-]/.test(said.slice(own.length));
    return said === "" || described ? index : undefined;
  }

  function match(name: string): Match {
    const exact = byLabel.get(name) ?? byText.get(name);
    const whole = exact ?? byLabel.get(fold(name).toUpperCase()) ?? byLooseText(name);
    if (whole !== undefined) return whole;
    const plain = bare(name.replaceAll("**", ""));
    const [first, last] = [LABEL_FIRST.exec(plain), LABEL_LAST.exec(plain)];
    const matches = [byBoth(first?.[1], first?.[2]), byBoth(last?.[2], last?.[1])];
    return matches.find((found) => typeof found === "number") ?? matches.find(Boolean);
  }

  // Each name is looked up many times, and may be long.
  const seen = new Map<string, Match>();
  const find = (name: string) =>
    cached(seen, name, () => match(name) ?? match(unbracketed(bare(name).replace(PREFIX, ""))));

  return {
    options,
    labels,
    /** Knows an option by its label, its text or both: "A", "(a)", "Option A", "Paris", "A. Paris". */
    find,
    has: (name: string) => find(name) !== undefined,
    /** One name for a label and a text given apart, which is unclear if they disagree. */
    join: (first: string, second = first) =>
      find(first) === find(second) ? first : `${first} (${second})`,
  };
}

function unbracketed(text: string): string {
  return text.trim().replace(/^\((.*)\)$/s, "$1");
}

function fold(text: string): string {
  return bare(text).normalize("NFC").toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

function indexOf(names: string[]): Map<string, Match> {
  const indexes = new Map<string, Match>();
  for (const [index, name] of names.entries()) {
    if (name) indexes.set(name, indexes.has(name) ? "unclear" : index);
  }
  return indexes;
}
