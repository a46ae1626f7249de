import { accept } from "@credalgraph/core/text";
import type { BaseMessage } from "@langchain/core/messages";
import { materialOf, promptFor } from "../ballot/prompt.ts";
import { askUntilRead, type Converse } from "../calls/converse.ts";
import type { CallConfig, MemberCall } from "../calls/member-call.ts";
import { checkAttachments } from "../providers/messages.ts";
import type { ChatClient } from "../providers/providers.ts";
import { readRationale, readStated } from "../replies/index.ts";
import type { MemberModel } from "./member.ts";
import { promptForList, readProposal } from "./propose.ts";
import type { ReportRequest } from "./report-request.ts";

/** A chat model that states its numbers in words. */
export function verbalMember(client: ChatClient): MemberModel {
  const stating = statingInWords(converseWith(client));
  return { ...client, ...stating, inWords: () => stating };
}

export function converseWith(client: ChatClient): Converse {
  return async (call, prompt, read, callOptions = {}) => {
    const model = await call.prepare(client.load);
    checkAttachments(prompt, client.refuses);
    const send = async (correction: BaseMessage[], config: CallConfig) => {
      const options = { ...config, ...callOptions, maxRetries: 0 };
      const reply = await model.invoke([...prompt, ...correction], options);
      call.addReply(reply);
      return reply;
    };
    return askUntilRead(call, read, send, "top_logprobs" in callOptions);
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
  return converse(call, prompt, (reply) => {
    const numbers = readStated(reply, slots, material, method);
    const reading = numbers.ok ? method.check(numbers.value, slots) : numbers;
    const reason = reading.ok && rationale && readRationale(reply, material);
    return reading.ok && reason ? accept({ ...reading.value, rationale: reason }) : reading;
  });
}
