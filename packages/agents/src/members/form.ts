import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import type { BaseMessage } from "@langchain/core/messages";
import type { Topic } from "../ballot/ballot.ts";

/** A request for all of a question's items at once. Its kind says how to ask and how to read. */
export interface Form {
  topic: Topic;
  prompt(): BaseMessage[];
  readReply(reply: string): Reading<Statement>;
  /** What a function member is given in place of candidates. */
  forFunction: object;
  readReturned(returned: unknown): Reading<Statement>;
}

/**
 * What a function returns for a record. Each field has a value that it is sure of, null for "not
 * stated", or an object from each value to its probability.
 */
export interface RecordReply {
  [field: string]: Returned;
}

/** A list is an array of the items that it is sure of, or of `{ value, probability }`. */
type Returned = string | number | boolean | Date | null | RecordReply | readonly Returned[];
