import type { Report, Verdict } from "@credalgraph/core";
import type { KindName } from "@credalgraph/core/kinds";
import { digestOf } from "../digest.ts";
import type { Choices } from "./choices.ts";
import { type QuestionContent, questionParts } from "./question.ts";

/** What the members are asked about. */
export interface Topic {
  question: QuestionContent;
  instructions: string;
  /** Of the question. It seeds the shuffle, and names tags that the question cannot hold. */
  digest: string;
  /** The parts that `question` is made of, if it asks whether an answer is correct. */
  verifying?: { question: QuestionContent; answer: string };
  /** Of a comparison: the same, with the two responses in the other order. */
  swapped?: Topic;
}

/** One question with its candidates frozen: all that a member needs in order to report. */
export interface Ballot
  extends Topic,
    Choices,
    Pick<Verdict, "inputDigest" | "framing" | "merged"> {
  kind: KindName;
  /** What proposing answers cost each member. One that failed at it is not asked to rate them. */
  proposers: Report[];
  /** The candidates for members that get a prompt, once a shortlist's embedders have reported. */
  shortlist?: string[] | undefined;
}

export function topicOf(question: QuestionContent, instructions: string): Topic {
  const content = typeof question === "string" ? question : questionParts(question, "turn");
  return { question, instructions, digest: digestOf(content, 12) };
}
