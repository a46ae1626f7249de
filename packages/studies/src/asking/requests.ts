import type { Material, Member, MemberCall, Option } from "@credalgraph/agents/internal";
import {
  choicesOf,
  inBallotOrder,
  labelOf,
  layOut,
  METHODS,
  materialOf,
  promptFor,
  readGroups,
  topicOf,
} from "@credalgraph/agents/internal";
import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import { type CandidateList, labelsOf } from "@credalgraph/runs/internal";
import { readAnswer } from "./readers.ts";

/** One thing to ask of a model. Its result is plain JSON, so that a journal can keep it. */
export interface Request<T = unknown> {
  kind: string;
  /** All that shapes it. Requests of one kind and wording are asked once, whoever needs them. */
  wording: unknown;
  send(member: Member, call: MemberCall): Promise<T>;
  /** For counting calls: a reply that leads to as many more as any can, given text unlike any other. */
  placeholder(unique: string): T;
}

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
export interface Prompt<T> extends Pick<Request<T>, "kind" | "placeholder"> {
  task: string;
  form: string;
  read(reply: string, options: readonly Option[] | undefined, material: Material): Reading<T>;
}

/** As many as `propose` keeps. */
const PROPOSALS = 5;
const FORMAT = "Reply with one JSON object and nothing else, in this form:\n";

/** The panel's own request for a distribution, intervals or possibilities. */
export function statement(wording: Wording, method: keyof typeof METHODS): Request<Statement> {
  const { ballot, slots } = laidOut(wording);
  const even = slots.map(() => 1 / slots.length);
  const request = { ballot, slots, method: METHODS[method], rationale: false };
  return {
    kind: method,
    wording: [wording, METHODS[method].task],
    send: async (member, call) => inBallotOrder(await member.report(call, request), slots),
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
  return inWords(wording, {
    kind: "answer",
    task: "Answer the question.",
    form: '{"answer": <answer>}',
    read: readAnswer,
    placeholder: (unique) => (wording.candidates ? labelsOf(wording.candidates)[0]! : unique),
  });
}

/** Which of the answers mean the same, as groups of their indexes. */
export function groups(wording: Wording, answers: readonly string[]): Request<number[][]> {
  const { question, instructions } = wording;
  const options = answers.map((text, i) => ({ label: labelOf(i), text }));
  const task =
    "Put two candidates in one group only if, as answers to the question, each implies the other. Whether they are right does not matter.";
  const request = { task, format: `${FORMAT}{"groups": [[<label>, <label>], …]}`, options };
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

export function inWords<T>(wording: Wording, prompt: Prompt<T>): Request<T> {
  const { question, instructions, candidates } = wording;
  const { kind, task, form, placeholder } = prompt;
  const wanted = candidates ? '"<label>"' : '"<a few words, no explanation>"';
  const format = FORMAT + form.replaceAll("<answer>", wanted);
  return {
    kind,
    wording: [wording, task, format],
    send(member, call) {
      const options = candidates && laidOut(wording).slots;
      const topic = topicOf(question, instructions);
      const read = (reply: string) => prompt.read(reply, options, materialOf(topic, options));
      return member.converse!(call, promptFor(topic, { task, format, options }), read);
    },
    placeholder,
  };
}

export function placeholderList(length: number, unique: string): string[] {
  return Array.from({ length }, (_, rank) => `${unique} ${rank}`);
}

export function choicesIn({ candidates, addsNoneOfThese }: Wording) {
  return choicesOf(candidates!, addsNoneOfThese);
}

function laidOut(wording: Wording) {
  const topic = topicOf(wording.question, wording.instructions);
  const ballot = { kind: "choice" as const, ...topic, ...choicesIn(wording), proposers: [] };
  return { ballot, slots: layOut(ballot, wording.seat, wording.seed) };
}
