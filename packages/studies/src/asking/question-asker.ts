import { type Member, mergeAnswers } from "@credalgraph/agents/internal";
import { type CandidateList, labelsOf } from "@credalgraph/runs/internal";
import type { Request, Wording } from "./requests.ts";
import * as requests from "./requests.ts";
import { settled, UNSUPPORTED, Unscored } from "./unscored.ts";

/** A question as a score meets it. Its right answer is no part of it. */
export interface Subject {
  question: string;
  /** Without them the question is open-ended. */
  candidates?: CandidateList | undefined;
  /** Where spelling is the point: answers are compared letter by letter, and these stand beside each. */
  spellingsOf?: ((answer: string) => string[]) | undefined;
}

export interface AskerSettings {
  /** The model under study, and all the members, among which it is. */
  model: Member;
  panel: readonly Member[];
  /** How many times a score that samples should ask. */
  samples: number;
  instructions: string;
  /** Of the order of candidates. Null keeps it. */
  seed: number | null;
  sameAnswer(a: string, b: string): boolean;
  /** Rejects with `Unscored` if the member gives no usable reply. */
  ask<T>(member: Member, request: Request<T>): Promise<T>;
}

/** All that a score may ask one model about one question. Scores that ask the same share the reply. */
export class QuestionAsker {
  readonly subject: Subject;
  readonly settings: AskerSettings;
  readonly #answer: string | undefined;

  constructor(subject: Subject, settings: AskerSettings, answer?: string) {
    this.subject = subject;
    this.settings = settings;
    this.#answer = answer;
  }

  /** Whether the model can write out numbers and follow a format. */
  get followsFormats(): boolean {
    return this.settings.model.inWords !== undefined;
  }

  /** The same model and question, with answer-level scores speaking of this answer. */
  about(answer: string): QuestionAsker {
    return new QuestionAsker(this.subject, this.settings, answer);
  }

  /** The same model on another wording of the question. */
  reworded(question: string): QuestionAsker {
    return new QuestionAsker({ ...this.subject, question }, this.settings);
  }

  ask<T>(request: Request<T>): Promise<T> {
    return this.settings.ask(this.settings.model, request);
  }

  /** The model's prediction. One that cannot name a candidate takes its likeliest. */
  async answer(): Promise<string> {
    if (this.#answer !== undefined) return this.#answer;
    if (this.followsFormats || !this.subject.candidates) return this.#draw(0);
    return (await this.likeliestFirst())[0]!;
  }

  /** Further answers, drawn afresh. Each `round` gives others. */
  sampledAnswers(round = 0): Promise<string[]> {
    return this.sampled((sample) => this.#draw(1 + round * this.settings.samples + sample));
  }

  sampled<T>(ask: (sample: number) => Promise<T>): Promise<T[]> {
    return settled(Array.from({ length: this.settings.samples }, (_, sample) => ask(sample)));
  }

  /** The given candidates, or else the prediction followed by what the model proposes. */
  async candidates(): Promise<string[]> {
    const { candidates, spellingsOf } = this.subject;
    if (candidates) return labelsOf(candidates);
    const answer = await this.#draw(0);
    // A model that cannot speak proposes one answer. Unless that has spellings, samples give it rivals.
    const others = await (this.followsFormats || spellingsOf
      ? this.ask(requests.proposals(this.wording()))
      : this.sampledAnswers());
    const answers = [answer, ...(spellingsOf?.(answer) ?? []), ...others];
    return mergeAnswers([answers], (a, b) => this.#same(a, b));
  }

  /** The given candidates, by the model's own distribution over them. */
  async likeliestFirst(): Promise<string[]> {
    const { model, panel } = this.settings;
    const wording = { ...this.wording(), seat: panel.indexOf(model) };
    const chances = (await this.ask(requests.statement(wording, "distribution"))).probabilities!;
    const labels = labelsOf(wording.candidates!);
    return [...labels.keys()].sort((a, b) => chances[b]! - chances[a]!).map((i) => labels[i]!);
  }

  /** For each answer, the index of the first that means the same. */
  async meanings(answers: readonly string[]): Promise<number[]> {
    const firsts = answers.map((answer) => answers.findIndex((other) => this.#same(other, answer)));
    const distinct = [...new Set(firsts)];
    const { candidates, spellingsOf } = this.subject;
    if (distinct.length < 2 || candidates || spellingsOf || !this.followsFormats) return firsts;
    const texts = distinct.map((first) => answers[first]!);
    const groups = await this.ask(requests.groups(this.wording(), texts));
    return firsts.map((first) => {
      const group = groups.find((each) => each.includes(distinct.indexOf(first)));
      return group ? distinct[group[0]!]! : first;
    });
  }

  async askInWords<T>(prompt: requests.Prompt<T>): Promise<T> {
    this.requireWords();
    return this.ask(requests.inWords(this.wording(), prompt));
  }

  requireWords(): void {
    if (this.followsFormats) return;
    const fix = this.settings.model.converse ? 'a model with elicit: "verbal"' : "a chat model";
    throw new Unscored(UNSUPPORTED, `This needs replies in words, from ${fix}.`);
  }

  wording(): Wording {
    const { question, candidates } = this.subject;
    const { instructions, seed } = this.settings;
    return { question, instructions, candidates, addsNoneOfThese: false, seed, seat: 0 };
  }

  /** Asks whether the answer is correct. The options move into the question, to free the labels. */
  async verifying(): Promise<Wording> {
    const { candidates } = this.subject;
    const offered = candidates ? `\nThe choice is among: ${JSON.stringify(candidates)}` : "";
    const question = `${await this.claim(offered)}\nIs that answer correct or incorrect?`;
    return { ...this.wording(), question, candidates: ["correct", "incorrect"] };
  }

  /** The question, followed by the answer. */
  async claim(offered = ""): Promise<string> {
    return `${this.subject.question}${offered}\nProposed answer: ${await this.answer()}`;
  }

  /** Seat 0 is the prediction, and the others are samples. */
  async #draw(seat: number): Promise<string> {
    const wording = { ...this.wording(), seat };
    if (!this.followsFormats && !this.subject.candidates && this.settings.model.propose) {
      return (await this.ask(requests.proposals(wording, seat > 0)))[0]!;
    }
    this.requireWords();
    return this.ask(requests.answer(wording));
  }

  #same(a: string, b: string): boolean {
    const isLiteral = this.subject.candidates || this.subject.spellingsOf;
    return a === b || (!isLiteral && this.settings.sameAnswer(a, b));
  }
}
