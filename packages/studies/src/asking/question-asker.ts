import { type Member, mergeAnswers } from "@credalgraph/agents/internal";
import { largest } from "@credalgraph/core/helpers";
import { labelsOf } from "@credalgraph/runs/internal";
import type { Guess } from "./readers.ts";
import type { Ask, Request, Subject } from "./request.ts";
import type { Prompt, Wording } from "./requests.ts";
import * as requests from "./requests.ts";
import { settled, UNSUPPORTED, Unscored } from "./unscored.ts";

export interface AskerSettings {
  /** The model under study, and all the members, among which it is. */
  model: Member;
  panel: readonly Member[];
  samples: number;
  instructions: string;
  /** Of the order of candidates. Null keeps it. */
  seed: number | null;
  sameAnswer(a: string, b: string): boolean;
  ask: Ask;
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

  /** How many times a score that samples should ask. */
  get samples(): number {
    return this.settings.samples;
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

  /** The model's prediction. One that cannot name a candidate takes its likeliest. */
  async answer(): Promise<string> {
    if (this.#answer !== undefined) return this.#answer;
    if (this.followsFormats || !this.subject.candidates) return this.#draw(0);
    const { candidates, chances } = await this.distribution();
    return candidates[chances.indexOf(largest(chances))]!;
  }

  /** Further answers, drawn afresh. Each `round` gives others. */
  sampledAnswers(round = 0): Promise<string[]> {
    return this.#sampled((sample) => this.#draw(1 + round * this.samples + sample));
  }

  /** The given candidates, or else the prediction followed by what the model proposes. */
  async candidates(): Promise<string[]> {
    const { candidates, spellingsOf } = this.subject;
    if (candidates) return labelsOf(candidates);
    const answer = await this.#draw(0);
    // A model that cannot speak proposes one answer. Unless that has spellings, samples give it rivals.
    const others = await (this.followsFormats || spellingsOf
      ? this.#ask(requests.proposals(this.wording()))
      : this.sampledAnswers());
    return this.#distinct([answer, ...(spellingsOf?.(answer) ?? []), ...others]);
  }

  /** For each answer, the index of the first that means the same. */
  async meanings(answers: readonly string[]): Promise<number[]> {
    const firsts = answers.map((answer) => answers.findIndex((other) => this.#same(other, answer)));
    const distinct = [...new Set(firsts)];
    const { candidates, spellingsOf } = this.subject;
    if (distinct.length < 2 || candidates || spellingsOf || !this.followsFormats) return firsts;
    const texts = distinct.map((first) => answers[first]!);
    const groups = await this.#ask(requests.groups(this.wording(), texts));
    return firsts.map((first) => {
      const group = groups.find((each) => each.includes(distinct.indexOf(first)));
      return group ? distinct[group[0]!]! : first;
    });
  }

  /** The model's own distribution over the given candidates. */
  async distribution(): Promise<{ candidates: string[]; chances: number[] }> {
    const { model, panel } = this.settings;
    const wording = { ...this.wording(), seat: panel.indexOf(model) };
    const { probabilities } = await this.#ask(requests.statement(wording, "distribution"));
    return { candidates: labelsOf(wording.candidates!), chances: probabilities! };
  }

  /** A probability in words: about the question, or about the answer if `level` says so. */
  async probability(task: string, level: "answer" | "set"): Promise<number> {
    this.requireWords();
    const wording = this.wording();
    const question = level === "answer" ? this.#claim(await this.answer()) : wording.question;
    return this.#ask(requests.probability({ ...wording, question }, task));
  }

  /** An answer of its own, with the probability that the model gives it. */
  async guess(prompt: Prompt): Promise<Guess> {
    this.requireWords();
    return this.#ask(requests.guess(this.wording(), prompt));
  }

  async rewrites(task: string, most: number): Promise<string[]> {
    this.requireWords();
    return this.#ask(requests.rewrites(this.wording(), task, most));
  }

  /** How likely the model is to call the answer correct: read off where it can be, else sampled. */
  async chanceOfCorrect(): Promise<number> {
    const wording = this.verifying(await this.answer());
    if (!this.followsFormats || this.settings.model.onlyDistributions) {
      return (await this.#ask(requests.statement(wording, "distribution"))).probabilities![0]!;
    }
    const verdicts = await this.#sampled((seat) =>
      this.#ask(requests.answer({ ...wording, seat })),
    );
    return verdicts.filter((verdict) => verdict === "correct").length / verdicts.length;
  }

  /** Seat 0 is the prediction, and the others are samples. */
  async #draw(seat: number): Promise<string> {
    const wording = { ...this.wording(), seat };
    if (!this.followsFormats && !this.subject.candidates && this.settings.model.propose) {
      const { model, ask } = this.settings;
      return (await ask(model, requests.proposals(wording, seat > 0)))[0]!;
    }
    this.requireWords();
    return this.#ask(requests.answer(wording));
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

  /** The options move into the question, since the labels now stand for the verdicts. */
  verifying(answer: string): Wording {
    const { candidates } = this.subject;
    const offered = candidates ? `\nThe choice is among: ${JSON.stringify(candidates)}` : "";
    const question = `${this.#claim(answer, offered)}\nIs that answer correct or incorrect?`;
    return { ...this.wording(), question, candidates: ["correct", "incorrect"] };
  }

  #claim(answer: string, offered = ""): string {
    return `${this.subject.question}${offered}\nProposed answer: ${answer}`;
  }

  #distinct(answers: readonly string[]): string[] {
    return mergeAnswers([answers], (a, b) => this.#same(a, b));
  }

  #same(a: string, b: string): boolean {
    const isLiteral = this.subject.candidates || this.subject.spellingsOf;
    return a === b || (!isLiteral && this.settings.sameAnswer(a, b));
  }

  #sampled<T>(ask: (sample: number) => Promise<T>): Promise<T[]> {
    return settled(Array.from({ length: this.samples }, (_, sample) => ask(sample)));
  }

  #ask<T>(request: Request<T>): Promise<T> {
    return this.settings.ask(this.settings.model, request);
  }
}
