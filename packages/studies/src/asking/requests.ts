import type { Material, Option } from "@credalgraph/agents/internal";
import {
  choicesOf,
  inBallotOrder,
  labelOf,
  layOut,
  METHODS,
  materialOf,
  promptFor,
  readAnswers,
  readGroups,
  topicOf,
} from "@credalgraph/agents/internal";
import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import type { CandidateList } from "@credalgraph/runs/internal";
import { labelsOf } from "@credalgraph/runs/internal";
import { type Guess, readAnswer, readGuess, readProbability } from "./readers.ts";
import type { Request } from "./request.ts";

/** How one question is put to a model. */
export interface Wording {
  question: string;
  instructions: string;
  candidates: CandidateList | undefined;
  addsNoneOfThese: boolean;
  /** Of the candidates' order. Null keeps it. */
  seed: number | null;
  /** Each seat sees the candidates in another order. */
  seat: number;
}

/** A free-form request. In its `form`, `<answer>` stands for a label or for a short answer. */
export interface Prompt {
  task: string;
  form: string;
}

type Reader<T> = (reply: string, options?: readonly Option[], material?: Material) => Reading<T>;

/** As many as `propose` keeps. */
const PROPOSALS = 5;

/** The panel's own request for a distribution, intervals or possibilities. */
export function statement(wording: Wording, method: keyof typeof METHODS): Request<Statement> {
  const { ballot, slots } = laidOut(wording, wording.candidates!);
  const even = slots.map(() => 1 / slots.length);
  return {
    kind: method,
    wording: [wording, METHODS[method].task],
    send: async (member, call) =>
      inBallotOrder(
        await member.report(call, { ballot, slots, method: METHODS[method], rationale: false }),
        slots,
      ),
    placeholder: () => ({ probabilities: even, lower: even, upper: even, possibility: even }),
  };
}

export function proposals(wording: Wording, sample = false): Request<string[]> {
  const { question, instructions } = wording;
  return {
    kind: sample ? "sample" : "proposals",
    wording,
    send: (member, call) => member.propose!(call, topicOf(question, instructions), sample),
    placeholder: (unique) => placeholderList(PROPOSALS, unique),
  };
}

export function answer(wording: Wording): Request<string> {
  const prompt = { task: "Answer the question.", form: '{"answer": <answer>}' };
  return inWords("answer", wording, prompt, readAnswer, (unique) =>
    placeholderAnswer(wording, unique),
  );
}

export function guess(wording: Wording, prompt: Prompt): Request<Guess> {
  const placeholder = (unique: string) => ({
    answer: placeholderAnswer(wording, unique),
    probability: 0,
  });
  return inWords("guess", wording, prompt, readGuess, placeholder);
}

export function probability(wording: Wording, task: string): Request<number> {
  const prompt = { task, form: '{"probability": <from 0 to 1>}' };
  const read: Reader<number> = (reply, _, material) => readProbability(reply, material);
  return inWords("probability", wording, prompt, read, () => 0);
}

export function rewrites(wording: Wording, task: string, most: number): Request<string[]> {
  const prompt = { task, form: '{"proposals": [<question>, …]}' };
  const read: Reader<string[]> = (reply, _, material) => {
    const reading = readAnswers(reply, material);
    if (reading.ok) return { ok: true, value: reading.value.slice(0, most) };
    return { ok: false, problem: 'List the questions under the key "proposals".' };
  };
  return inWords("rewrites", wording, prompt, read, (unique) => placeholderList(most, unique));
}

/** Which of the answers mean the same, as groups of their indexes. */
export function groups(wording: Wording, answers: readonly string[]): Request<number[][]> {
  const { question, instructions } = wording;
  const options = answers.map((text, i) => ({ label: labelOf(i), text }));
  const task =
    "Put two candidates in one group only if, as answers to the question, each implies the other. Whether they are right does not matter.";
  const request = { task, format: formatOf('{"groups": [[<label>, <label>], …]}'), options };
  return {
    kind: "groups",
    wording: [question, instructions, request],
    send(member, call) {
      const topic = topicOf(question, instructions);
      const read = (reply: string) => readGroups(reply, options, materialOf(topic, options));
      return member.converse!(call, promptFor(topic, request), read);
    },
    placeholder: () => [],
  };
}

function inWords<T>(
  kind: string,
  wording: Wording,
  { task, form }: Prompt,
  read: Reader<T>,
  placeholder: Request<T>["placeholder"],
): Request<T> {
  const { question, instructions, candidates } = wording;
  const wanted = candidates ? '"<label>"' : '"<a few words, no explanation>"';
  const format = formatOf(form.replaceAll("<answer>", wanted));
  return {
    kind,
    wording: [wording, task, format],
    send(member, call) {
      const options = candidates && laidOut(wording, candidates).slots;
      const topic = topicOf(question, instructions);
      const prompt = promptFor(topic, { task, format, options });
      return member.converse!(call, prompt, (reply) =>
        read(reply, options, materialOf(topic, options)),
      );
    },
    placeholder,
  };
}

function laidOut(wording: Wording, candidates: CandidateList) {
  const { question, instructions, addsNoneOfThese, seat, seed } = wording;
  const topic = topicOf(question, instructions);
  const ballot = {
    kind: "choice" as const,
    ...topic,
    ...choicesOf(candidates, addsNoneOfThese),
    proposers: [],
  };
  return { ballot, slots: layOut(ballot, seat, seed) };
}

function formatOf(form: string): string {
  return `Reply with one JSON object and nothing else, in this form:\n${form}`;
}

function placeholderAnswer({ candidates }: Wording, unique: string): string {
  return candidates ? labelsOf(candidates)[0]! : unique;
}

function placeholderList(length: number, unique: string): string[] {
  return Array.from({ length }, (_, rank) => `${unique} ${rank}`);
}
