// The beliefs that scores read off a model, each from the panel's own request.

import type { Member } from "@credalgraph/agents/internal";
import { type CredalSet, credalSet, possibility, probabilityIntervals } from "@credalgraph/core";
import type { AskerSettings, QuestionAsker } from "./question-asker.ts";
import { choicesIn, statement, type Wording } from "./requests.ts";
import { settled, UNSUPPORTED, Unscored } from "./unscored.ts";

/** Whose distributions make a credal set: the model's alone, several of its own, or each member's. */
export type Source = "once" | "samples" | "panel";

export async function statedCredalSet(asker: QuestionAsker, source: Source): Promise<CredalSet> {
  const voters = votersOf(asker.settings, source);
  const wording = await ballotOf(asker);
  const members = await settled(
    voters.map(async ({ id, member, seat }) => {
      const request = statement({ ...wording, seat }, "distribution");
      return [id, (await asker.settings.ask(member, request)).probabilities!] as const;
    }),
  );
  return credalSet({ ...choicesIn(wording), members: Object.fromEntries(members) });
}

export async function statedIntervals(asker: QuestionAsker) {
  const member = imprecise(asker);
  const wording = await ballotOf(asker);
  const { lower, upper } = await asker.settings.ask(member, statement(wording, "intervals"));
  return probabilityIntervals({ ...choicesIn(wording), lower: lower!, upper: upper! });
}

/** Over the candidates and none-of-these, or over "correct" and "incorrect" for the answer. */
export async function statedPossibility(asker: QuestionAsker, level: "answer" | "set") {
  const member = imprecise(asker);
  const wording =
    level === "set"
      ? { ...(await ballotOf(asker)), addsNoneOfThese: true }
      : await asker.verifying();
  const stated = await asker.settings.ask(member, statement(wording, "possibility"));
  return possibility({ ...choicesIn(wording), possibility: stated.possibility! });
}

function votersOf({ model, panel, samples }: AskerSettings, source: Source) {
  if (source === "panel") return panel.map((member, seat) => ({ id: member.id, member, seat }));
  if (source === "samples" && model.isDeterministic) {
    throw new Unscored(UNSUPPORTED, "Its reports never vary, so samples would fake agreement.");
  }
  return Array.from({ length: source === "once" ? 1 : samples }, (_, sample) => {
    return { id: String(sample), member: model, seat: panel.indexOf(model) + sample };
  });
}

/** The model, as one that states intervals and possibilities. */
function imprecise(asker: QuestionAsker): Member {
  const { model } = asker.settings;
  if (!model.onlyDistributions) return model;
  asker.requireWords();
  return { ...model, ...model.inWords!() };
}

/** Proposed candidates may miss the right answer, so none-of-these joins them. */
async function ballotOf(asker: QuestionAsker): Promise<Wording> {
  if (asker.subject.candidates) return asker.wording();
  return { ...asker.wording(), candidates: await asker.candidates(), addsNoneOfThese: true };
}
