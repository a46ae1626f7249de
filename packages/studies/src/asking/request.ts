import type { Member, MemberCall } from "@credalgraph/agents/internal";
import type { CandidateList } from "@credalgraph/runs/internal";

/** One thing to ask of a model. Its result is plain JSON, so that a journal can keep it. */
export interface Request<T> {
  kind: string;
  /** All that shapes it. Requests of one kind and wording are asked once, whoever needs them. */
  wording: unknown;
  send(member: Member, call: MemberCall): Promise<T>;
  /** For counting calls: a reply that leads to as many more as any can, given text unlike any other. */
  placeholder(unique: string): T;
}

/** Rejects with `Unscored` if the member gives no usable reply. */
export type Ask = <T>(member: Member, request: Request<T>) => Promise<T>;

/** A question as a score meets it. Its right answer is no part of it. */
export interface Subject {
  question: string;
  /** Without them the question is open-ended. */
  candidates?: CandidateList | undefined;
  /** Where spelling is the point: answers are compared letter by letter, and these stand beside each. */
  spellingsOf?: ((answer: string) => string[]) | undefined;
}
