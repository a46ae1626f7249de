import type { Statement } from "@credalgraph/core/internal";
import { materialOf, promptFor } from "../ballot/prompt.ts";
import type { ChatClient, Converse } from "../calls/converse.ts";
import { converseWith } from "../calls/converse.ts";
import type { MemberCall } from "../calls/member-call.ts";
import { readRationale } from "../replies/index.ts";
import type { MemberModel } from "./member.ts";
import { promptForList, readProposal } from "./propose.ts";
import type { ReportRequest } from "./report-request.ts";

/** A chat model that states its numbers in words. */
export function verbalMember(client: ChatClient): MemberModel {
  return {
    model: client.model,
    secrets: client.secrets,
    runs: client.isLocal ? "locally" : "hosted",
    ...statingInWords(converseWith(client)),
    inWords: () => verbalMember(client),
  };
}

/** What any member can do that can be asked in words. */
export function statingInWords(converse: Converse) {
  return {
    elicit: "verbal",
    seesOrder: true,
    report: (call, request) => askVerbally(converse, call, request),
    propose: (call, topic) =>
      converse(call, promptForList(topic), (reply) => readProposal(reply, topic)),
    fillIn: (call, form) => converse(call, form.prompt(), form.readReply),
    converse,
  } satisfies Partial<MemberModel>;
}

/**
 * The model writes its numbers out. No response schema is sent: providers differ in which they
 * take, some do not enforce it, and their clients lose the text and the usage when it fails.
 */
function askVerbally(converse: Converse, call: MemberCall, request: ReportRequest) {
  const { ballot, slots, method, rationale } = request;
  const fields = slots.map(({ label }) => `"${label}": ${method.placeholder}`);
  if (rationale) fields.unshift('"reason": "<a sentence or two, naming candidates by their text>"');
  const format = `Reply with one JSON object and nothing else, in this form:\n{${fields.join(", ")}}`;
  const prompt = promptFor(ballot, { task: method.task, format, options: slots });
  const material = materialOf(ballot, slots);
  return converse<Statement>(call, prompt, (reply) => {
    const reading = method.read(reply, slots, material);
    const reason = reading.ok && rationale && readRationale(reply, material);
    return reading.ok && reason
      ? { ok: true, value: { ...reading.value, rationale: reason } }
      : reading;
  });
}
