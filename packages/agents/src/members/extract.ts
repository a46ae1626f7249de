import type { Statement } from "@credalgraph/core/internal";
import type { Converse } from "../calls/converse.ts";
import type { MemberCall } from "../calls/member-call.ts";
import { promptForRecord } from "../records/prompt.ts";
import { readRecordReply } from "../records/read-reply.ts";
import type { RecordRequest } from "../records/statement.ts";

/** Fills in every field of a record, in one request. */
export type Extract = (call: MemberCall, request: RecordRequest) => Promise<Statement>;

export const extractInWords =
  (converse: Converse): Extract =>
  (call, request) =>
    converse(call, promptForRecord(request), (reply) => readRecordReply(reply, request));

/**
 * What a function returns for a record. Each field has a value that it is sure of, null for "not
 * stated", or an object from each value to its probability.
 */
export interface RecordReply {
  [field: string]: string | number | boolean | Date | null | RecordReply;
}
