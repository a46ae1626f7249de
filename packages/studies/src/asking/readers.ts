import {
  copiedFrom,
  indexOptions,
  type Material,
  type Option,
  parseAmount,
  parseReply,
  QUOTED,
  readAnswers,
  valuesAt,
} from "@credalgraph/agents/internal";
import { isProbability } from "@credalgraph/core/helpers";
import { accept, refuse } from "@credalgraph/core/text";

const PROBABILITY_KEY = /^(?:probability|confidence)$/i;
const PROBABILITY_LINE = /^\W*(?:probability|confidence)\W*?[:=](.*)$/gim;

/** The first answer in a reply. Where there are options, it is the text of the one named. */
export function readAnswer(reply: string, options?: readonly Option[], material: Material = []) {
  const reading = readAnswers(reply, material);
  if (reading === QUOTED) return QUOTED;
  if (!reading.ok) return refuse('Give one short answer, under the key "answer".');
  const answer = reading.value[0]!;
  if (!options) return accept(answer);
  const index = indexOptions(options).find(answer);
  if (typeof index === "number") return accept(options[index]!.text);
  return refuse("Give the label of exactly one candidate.");
}

/** The first probability in a reply's last object. Failing that, in its last such line, or alone. */
export function readProbability(reply: string, material: Material = []) {
  const parsed = parseReply(reply);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  const inObjects = blocks.flatMap(({ value, start, end }) =>
    valuesAt(value, PROBABILITY_KEY)
      .slice(0, 1)
      .map((stated) => ({ stated, start, end })),
  );
  const inLines = Array.from(text.matchAll(PROBABILITY_LINE), ({ 0: line, 1: stated, index }) => {
    return { stated, start: index, end: index + line.length };
  });
  const last = inObjects.at(-1) ?? inLines.at(-1);
  if (last && !isAll(last) && copiedFrom(material)(text.slice(last.start, last.end))) return QUOTED;
  const stated = last?.stated ?? text;
  const value = typeof stated === "string" ? parseAmount(stated.trim())?.value : undefined;
  if (isProbability(value)) return accept(value);
  return refuse('Give one number from 0 to 1, under the key "probability".');
}

export function readGuess(reply: string, options?: readonly Option[], material: Material = []) {
  const answer = readAnswer(reply, options, material);
  if (!answer.ok) return answer;
  const stated = readProbability(reply, material);
  return stated.ok ? accept({ answer: answer.value, probability: stated.value }) : stated;
}
