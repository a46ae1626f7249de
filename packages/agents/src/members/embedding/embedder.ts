import { InputError, quote } from "@credalgraph/core/helpers";
import { invalidCandidates } from "@credalgraph/core/internal";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import type { Choices } from "../../ballot/choices.ts";
import { plainText } from "../../ballot/question.ts";
import { cannotSeeImages } from "../../calls/converse.ts";
import { digestOf } from "../../digest.ts";
import { warn } from "../../warn.ts";
import type { MemberModel, MemberOptions, Task } from "../member.ts";
import { orFail } from "../report-request.ts";
import { classifier, type Vector } from "./classifier.ts";
import { ExampleSet } from "./examples.ts";
import { Vectors } from "./vectors.ts";

/** An embedding model, and what is known of it before it is loaded. */
export interface EmbeddingClient {
  model: string;
  secrets: string[];
  isLocal: boolean;
  /** Whatever shapes its vectors besides its name. */
  options?: unknown;
  load(signal?: AbortSignal): Promise<EmbeddingsInterface>;
}

/** Besides the examples, for questions that bring their own candidates. */
const LABELS_KEPT = 5000;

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
  const examples = new ExampleSet(given);
  // Messages are embedded as documents too, since they are compared with other messages.
  const embed = async (texts: string[]) => (await client.load()).embedDocuments(texts);
  const vectors = new Vectors(embed, examples.size + LABELS_KEPT);
  const classifierFor = classifiers(vectors, examples);
  let hasWarned = false;

  return {
    model: client.model,
    secrets: client.secrets,
    examples: digestOf([examples.digest, client.options], 16),
    elicit: null,
    runs: client.isLocal ? "locally" : "hosted",
    sharesCores: client.isLocal,
    seesOrder: false,
    isDeterministic: true,
    onlyDistributions: { subject: "an embedding model", fix: "Replace it with a chat model" },
    checkTask: (task) => refuseTask(id, task),
    checkChoices(choices) {
      const [only, second] = labelsOf(choices);
      if (!second && examples.of(only!.name).length === 0) {
        const cause = `Member ${quote(id)} has nothing to compare ${quote(only!.name)} with`;
        throw invalidCandidates(`${cause}. Give it examples, or add a candidate.`);
      }
      if (!hasWarned) hasWarned = warnOfUnusedExamples(id, examples, choices);
    },
    async report(call, { ballot, slots, method }) {
      const message = plainText(ballot.question);
      if (message === null) throw cannotSeeImages();
      // A download and a long list of examples are no part of one question's time.
      if (client.isLocal) {
        await call.prepare(client.load);
        await call.prepare((signal) => classifierFor(ballot, signal));
      }
      const probabilities = await call.attempt(async ({ signal }) => {
        const classify = await classifierFor(ballot, signal);
        return classify((await vectors.fresh([message]))[0]!);
      });
      const stated = slots.map(({ index }) => probabilities[index]);
      return {
        ...orFail(method.check(stated, slots)),
        ...(examples.has(message) && { isExample: true }),
      };
    },
  };
}

/** Keeps the latest classifier, as most panels have one list of candidates. */
function classifiers(vectors: Vectors, examples: ExampleSet) {
  let latest: { key: string; classify: (message: Vector) => number[] } | undefined;
  return async (choices: Choices, signal: AbortSignal | undefined) => {
    const { candidates, descriptions, noneOfThese } = choices;
    const key = JSON.stringify([candidates, descriptions, noneOfThese]);
    if (latest?.key === key) return latest.classify;

    const labels = labelsOf(choices);
    const texts = [...labels.map(({ text }) => text), ...candidates.flatMap((c) => examples.of(c))];
    const known = await vectors.cached(texts, signal);
    const examplesOf = (name: string) => examples.of(name).map((text) => known.get(text)!);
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

/** A question may offer only some of the labels. But beside a bare one, a spare one is likely a typo. */
function warnOfUnusedExamples(id: string, examples: ExampleSet, choices: Choices): boolean {
  const spare = examples.labels.find((label) => !choices.candidates.includes(label));
  const bare = labelsOf(choices).find(({ name }) => examples.of(name).length === 0);
  if (spare === undefined || !bare) return false;
  const fault = `has examples of ${quote(spare)}, which is no candidate, and none of ${quote(bare.name)}`;
  warn("unused-examples", `Member ${quote(id)} ${fault}. Spell its labels as the candidates are.`);
  return true;
}
