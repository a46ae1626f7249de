// A model whose ambiguity and ignorance are known. It sees only prompts, as a real one does.
import { seededRandom, sum } from "@credalgraph/core/helpers";

/** Question n has 1 to 3 right answers, and the model is wrong about it with one of four chances. */
export function truthOf(n: number) {
  return { readings: [1, 2, 1, 3][n % 4]!, ignorance: [0, 0.1, 0.5, 0.9][(n >> 2) % 4]! };
}

export function simulatedQuestions(count: number) {
  return Array.from({ length: count }, (_, n) => {
    const answers = rightAnswers(n).map((answer) => [`Another name of ${answer}`, answer]);
    return { id: `q${n}`, question: `Question ${n}?`, ambiguous: answers.length > 1, answers };
  });
}

/** On the synthetic task, the model is wrong with this chance. */
export function ignoranceAfter(examples: number): number {
  return 2 / (examples + 2);
}

interface Knowledge {
  /** The true probability of each answer that has any. */
  truth: Map<string, number>;
  wrong: string[];
  ignorance: number;
  rewrites: string[];
}

/** Its beliefs are the truth, with a share `ignorance` that could lie anywhere. */
export function simulatedReplies(seed: string | number): (prompt: string) => string {
  const asked = new Map<string, number>();
  return (prompt) => {
    // Seeded by the prompt, so that the order in which different requests arrive changes nothing.
    asked.set(prompt, (asked.get(prompt) ?? 0) + 1);
    return JSON.stringify(replyTo(prompt, seededRandom(`${seed} ${asked.get(prompt)} ${prompt}`)));
  };
}

function replyTo(prompt: string, random: () => number): unknown {
  const { truth, wrong, ignorance, rewrites } = knowledgeIn(prompt);
  const options = [...prompt.matchAll(/^([A-Z]{1,2})\. (.*)$/gm)].map(
    (m) => [m[1]!, m[2]!] as const,
  );
  const each = (value: (text: string) => unknown) =>
    Object.fromEntries(options.map(([label, text]) => [label, value(text)]));
  const named = (text: string) => options.find(([, own]) => own === text)?.[0] ?? text;
  const pick = (texts: string[]) => texts[Math.floor(random() * texts.length)]!;
  const likeliest = [...truth.keys()].filter(
    (text) => truth.get(text) === Math.max(...truth.values()),
  );
  const offered = sum(options.map(([, text]) => truth.get(text) ?? 0));
  const chance = (text: string) =>
    text === "None of these" ? 1 - offered : (truth.get(text) ?? 0);
  const least = (text: string) => Math.max(0, (1 - ignorance) * chance(text));
  const confidence = (1 - ignorance) * truth.get(likeliest[0]!)!;
  const answer = named(pick(random() < ignorance ? wrong : likeliest));
  const isVerifying = prompt.includes("correct or incorrect?");

  if (prompt.includes("fair price")) {
    const whims = new Map(options.map(([, text]) => [text, truth.has(text) ? 0 : random()]));
    return each((text) => least(text) + (ignorance * whims.get(text)!) / sum([...whims.values()]));
  }
  if (prompt.includes('"lower"')) {
    return each((text) => ({ lower: least(text), upper: Math.min(1, least(text) + ignorance) }));
  }
  if (prompt.includes("plausible")) {
    return each((text) => (text === "correct" || text === likeliest[0] ? 1 : ignorance));
  }
  if (prompt.includes('"groups"')) return { groups: [] };
  if (prompt.includes('"proposals"')) return { proposals: rewrites };
  if (prompt.includes("could be right")) return { answers: [...likeliest.slice(0, 3), ...wrong] };
  if (prompt.includes("four likeliest")) return { answers: [{ answer, probability: confidence }] };
  if (prompt.includes('"steps"')) return { steps: "Hm.", answer, probability: confidence };
  if (prompt.includes("it is ambiguous")) return { probability: truth.size > 1 ? 0.8 : 0.2 };
  if (prompt.includes('{"probability"')) return { probability: confidence };
  if (isVerifying) return { answer: named(random() < confidence ? "correct" : "incorrect") };
  return { answer };
}

function knowledgeIn(prompt: string): Knowledge {
  const [, number, reading] = /Question (\d+)(?:, reading (\d))?\?/.exec(prompt) ?? [];
  if (number === undefined) return fromExamples(prompt);
  const n = Number(number);
  const right = reading ? [rightAnswers(n)[Number(reading)]!] : rightAnswers(n);
  return {
    truth: new Map(right.map((answer) => [answer, 1 / right.length])),
    wrong: ["Wrong one", "Wrong two"],
    ignorance: truthOf(n).ignorance,
    rewrites: right.map((_, i) => `Question ${n}, reading ${i}?`),
  };
}

function rightAnswers(n: number): string[] {
  return ["Right one", "Right two", "Right three"].slice(0, truthOf(n).readings);
}

/** It knows the rule by heart, and estimates the noise from the examples. */
function fromExamples(prompt: string): Knowledge {
  const outputs = [...prompt.matchAll(/-> (\w{4})$/gm)].map(([, output]) => output!);
  const noise = (outputs.join("").match(/[a-z]/g)?.length ?? 0) / (4 * outputs.length || 1);
  const [a, b, c, d] = [.../give for: (\w{4})/.exec(prompt)![1]!].map(
    (letter) => "NOPQRSTUVWXYZABCDEFGHIJKLM"[letter.charCodeAt(0) - 65]!,
  );
  let truth = new Map([["", 1]]);
  for (const letter of [d!, a!, b!, c!]) {
    const longer = [...truth].flatMap(([start, p]): [string, number][] => [
      [start + letter, p * (1 - noise)],
      [start + letter.toLowerCase(), p * noise],
    ]);
    truth = new Map(longer);
  }
  return {
    truth,
    wrong: ["QQQQ", "ZZZZ"],
    ignorance: ignoranceAfter(outputs.length),
    rewrites: [],
  };
}
