import { sameAnswer } from "@credalgraph/core/text";
import type { ChatLocal } from "@credalgraph/local";
import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import type { Topic } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import { mergeAnswers } from "../ballot/merge-answers.ts";
import type { MemberCall } from "../calls/member-call.ts";
import type { ChatClient } from "../providers/providers.ts";
import type { MemberModel } from "./member.ts";
import { readProposal } from "./propose.ts";
import { byPlace, textOnly } from "./report-request.ts";
import { converseWith } from "./verbal.ts";

/** How likely a local model finds each candidate's text as the answer. It sees no list to be swayed by. */
export function likelihoodMember(client: ChatClient): MemberModel {
  return {
    ...client,
    elicit: "likelihood",
    seesOrder: false,
    isDeterministic: true,
    onlyDistributions: { subject: "likelihood", fix: 'Set its elicit to "verbal"' },
    async report(call, request) {
      return byPlace(await score(client, call, request.ballot, request.ballot), request);
    },
    chanceOfAnswer: (call, topic, answer) => againstItsOwn(client, call, topic, answer),
    propose: (call, topic, sample) => proposeOne(client, call, topic, sample),
    converse: converseWith(client),
  };
}

/**
 * The words "correct" and "incorrect" score alike whatever the answer is. So the answer competes
 * with the model's own and with none-of-these, and its share is the chance that it is correct.
 */
async function againstItsOwn(client: ChatClient, call: MemberCall, topic: Topic, answer: string) {
  const answers = await proposeOne(client, call, topic);
  // A model scores its own spelling of an answer far above any other.
  const spelled = answers.find((own) => sameAnswer(own, answer)) ?? answer;
  const rivals = choicesOf(mergeAnswers([[spelled], answers], sameAnswer), true);
  const [share] = await score(client, call, topic, rivals);
  return share!;
}

async function score(client: ChatClient, call: MemberCall, topic: Topic, choices: Choices) {
  const question = textOnly(topic);
  const model = (await call.prepare(client.load)) as ChatLocal;
  const candidates = choices.candidates.map((name, i) => choices.descriptions[i] || name);
  const instructions = topic.instructions || undefined;
  return call.attempt(async ({ signal }) => {
    const scored = await model.likelihoods({ question, candidates, instructions, signal });
    call.addUsage({ input_tokens: scored.inputTokens });
    return scored.probabilities;
  });
}

/** Its likeliest answer or, with `sample`, a draw at its own temperature. */
async function proposeOne(client: ChatClient, call: MemberCall, topic: Topic, sample = false) {
  const decoding = { maxTokens: 48, ...(!sample && { temperature: 0 }) };
  const read = (reply: string) => readProposal(reply, topic);
  return converseWith(client)(call, promptByExample(topic), read, decoding);
}

/** Models too small to state numbers cannot follow a format either, but they can follow examples. */
function promptByExample(topic: Topic) {
  const examples = [
    ["Which animal is the tallest?", "Giraffe"],
    ["Who composed The Magic Flute?", "Mozart"],
    ["How many days are in a week?", "7"],
  ] as const;
  return [
    new SystemMessage(`${topic.instructions}\nAnswer in as few words as you can.`.trim()),
    ...examples.flatMap(([ask, answer]) => [new HumanMessage(ask), new AIMessage(answer)]),
    new HumanMessage(textOnly(topic)),
  ];
}
