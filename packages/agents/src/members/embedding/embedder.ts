import { InputError, invalidCandidates, quote } from "@credalgraph/core/helpers";
import type { Choices } from "../../ballot/choices.ts";
import type { MemberCall } from "../../calls/member-call.ts";
import { tokensIn } from "../../calls/tokens.ts";
import { digestOf } from "../../digest.ts";
import { warn } from "../../warn.ts";
import type { MemberModel, MemberOptions, Task } from "../member.ts";
import { byPlace, textOnly } from "../report-request.ts";
import { classifier, type Vector } from "./classifier.ts";
import { sortExamples, wordingOf } from "./examples.ts";
import { type EmbeddingClient, type Vectors, vectorsFrom } from "./vectors.ts";

/** Besides the examples, for questions that bring their own candidates. */
const LABELS_KEPT = 5000;

type Examples = ReadonlyMap<string, string[]>;

const CANNOT: Record<Task, string> = {
  verify: "verify an answer. Use a panel without it",
  compare: "compare two responses. Use a panel without it",
  propose: "propose answers, or rate proposed ones. Give candidates",
};

export function refuseTask(id: string, task: Task): never {
  const message = `Member ${quote(id)} is an embedding model, and cannot ${CANNOT[task]}.`;
  throw new InputError("unsupported-input", message);
}

/** A member that rates each candidate by how near the message lies to its text and its examples. */
export function embedder(
  id: string,
  client: EmbeddingClient,
  given: MemberOptions["examples"],
): MemberModel {
  const examples = sortExamples(given);
  const texts = [...examples.values()].flat();
  const wordings = new Set(texts.map(wordingOf));
  const vectors = vectorsFrom(client, texts.length + LABELS_KEPT);
  const classifierFor = classifiers(vectors, examples);
  let hasWarned = false;

  return {
    model: client.model,
    secrets: client.secrets,
    examples: digestOf([digestOf([...examples], 16), client.options], 16),
    variant: client.variant,
    baseUrlHash: client.origin ? digestOf([client.origin], 16) : undefined,
    tokensToLearn: () => tokensIn(texts.filter((text) => !vectors.has(text))),
    elicit: null,
    runs: client.local ? "locally" : "hosted",
    seesOrder: false,
    isDeterministic: true,
    onlyDistributions: { subject: "an embedding model", fix: "Replace it with a chat model" },
    checkTask: (task) => refuseTask(id, task),
    checkChoices(choices) {
      const warning = checkLabels(id, examples, choices);
      if (warning && !hasWarned) warn("unused-examples", warning);
      hasWarned ||= Boolean(warning);
    },
    async report(call, request) {
      const message = textOnly(request.ballot);
      if (client.local) await call.prepare(async (signal) => (await client.local!()).load(signal));
      const classify = await classifierFor(call, request.ballot);
      const probabilities = classify(await vectors.ofMessage(call, message));
      const isExample = wordings.has(wordingOf(message));
      return { ...byPlace(probabilities, request), ...(isExample && { isExample }) };
    },
  };
}

/** Keeps the latest classifier, as most panels have one list of candidates. */
function classifiers(vectors: Vectors, examples: Examples) {
  let latest: { key: string; classify: (message: Vector) => number[] } | undefined;
  return async (call: MemberCall, choices: Choices) => {
    const { candidates, descriptions, noneOfThese } = choices;
    const key = JSON.stringify([candidates, descriptions, noneOfThese]);
    if (latest?.key === key) return latest.classify;

    const labels = labelsOf(choices);
    const shown = candidates.flatMap((name) => examples.get(name) ?? []);
    // Questions may bring any number of other labels, so those stay off the disk.
    const lasting = labels.filter(({ name }) => examples.has(name)).map(({ text }) => text);
    const texts = [...labels.map(({ text }) => text), ...shown];
    const known = await vectors.ofTexts(call, texts, new Set([...lasting, ...shown]));
    // Questions that waited for the same vectors need only one classifier.
    if (latest?.key === key) return latest.classify;
    const examplesOf = (name: string) => (examples.get(name) ?? []).map((text) => known.get(text)!);
    const classify = classifier(
      labels.map(({ name, text }) => ({ text: known.get(text)!, examples: examplesOf(name) })),
      noneOfThese === null ? null : examplesOf(noneOfThese),
    );
    latest = { key, classify };
    return classify;
  };
}

function labelsOf({ candidates, descriptions, noneOfThese }: Choices) {
  return candidates
    .map((name, i) => ({ name, text: descriptions[i]?.trim() || name }))
    .filter(({ name }) => name !== noneOfThese);
}

/**
 * Examples draw messages to their label, so one without any would lose its own to the others. If no
 * candidate has any, they are level, and what is returned is a warning that the examples go unused.
 */
function checkLabels(id: string, examples: Examples, choices: Choices) {
  const labels = labelsOf(choices);
  const bare = labels.filter(({ name }) => !examples.has(name));
  if (bare.length === 0) return;
  const [member, label] = [`Member ${quote(id)}`, quote(bare[0]!.name)];
  if (labels.length === 1) {
    const cause = `${member} has nothing to compare ${label} with`;
    throw invalidCandidates(`${cause}. Give it examples, or add a candidate.`);
  }
  const spare = [...examples.keys()].find((name) => !choices.candidates.includes(name));
  const hint = spare
    ? `, or check the spelling: ${quote(spare)} has some, and is no candidate`
    : "";
  const fault = `${member} has no examples of ${label}. Give every candidate some${hint}.`;
  if (bare.length < labels.length) throw invalidCandidates(fault);
  return spare && fault;
}
