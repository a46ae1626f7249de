// Which questions and members a certificate covers. `describe-lapse.ts` has the words, so that
// `aggregate`, which browsers bundle, does not load them.

import type { Frame } from "../belief/checks.ts";
import { shortHash } from "../random.ts";
import { modelsServing, type Report } from "../reports/report.ts";
import type { Profile } from "./profile.ts";

/** What is compared, in this order, to tell one sort of question from another. */
const FACETS = ["kind", "candidates", "wording"] as const;

/** A kind's name, a hash of the candidates, and one of their descriptions. An absent one fits any. */
export type QuestionScope = { [Facet in (typeof FACETS)[number]]?: string | undefined };

/** How a member is served: hashes of its address, and of its temperature and the like. */
export const SERVING = ["server", "tuning"] as const;
type Serving = (typeof SERVING)[number];

/** What the rows that made a certificate had in common. The instructions are in the fingerprint. */
export interface Scope {
  questions: QuestionScope[];
  /** By id, the ways in which the member was served. An empty list fits any. */
  members: Record<string, Record<Serving, string[]>>;
}

/** How a question was put, beyond what its poll shows. What is not known is absent. */
export interface Framing extends QuestionScope {
  /** By id, a hash of the member's model, and how it was served. */
  members?: Record<string, { [Part in "model" | Serving]?: string | undefined }> | undefined;
  /** It replaced the panel's instructions, or the descriptions of the panel's candidates. */
  hasOwnPolicy?: true | undefined;
  /** One that only the asker could know of, such as an alarm. */
  lapse?: Lapse | undefined;
}

/** Why a certificate does not hold, through no choice of the user's. */
export interface Lapse {
  cause: keyof QuestionScope | "policy" | "members" | Serving | "model" | "alarm";
  member?: string | undefined;
  /** The cause and the fix. `aggregate` by itself leaves it out. */
  message?: string | undefined;
}

/** A member that was served by a model which its profile was not fitted to. */
export type ModelChange = ReturnType<typeof modelChanges>[number];

type Framed = Frame & { members: readonly Report[]; framing?: Framing | undefined };

/** Why a certified profile does not cover a poll, if it does not. `schemaId` is the poll's own. */
export function findLapse(profile: Profile, poll: Framed, schemaId?: string): Lapse | undefined {
  const { lapse, hasOwnPolicy, members } = poll.framing ?? {};
  if (profile.certificate!.schemaId !== schemaId) return { cause: "kind" };

  const asked = questionScopeOf(poll);
  let seen = profile.scope?.questions ?? [{}];
  for (const facet of FACETS) {
    seen = seen.filter((each) => !each[facet] || !asked[facet] || each[facet] === asked[facet]);
    if (seen.length === 0) return { cause: facet };
  }
  if (!profile.scope && lacksKnownAnswers(profile, poll)) return { cause: "candidates" };
  // A compact run records no policy, so only the panel's own can be taken for the certified one.
  if (hasOwnPolicy && !profile.fingerprint) return { cause: "policy" };

  for (const [member, known] of Object.entries(profile.scope?.members ?? {})) {
    for (const cause of SERVING) {
      const now = members?.[member]?.[cause];
      if (now && known[cause].length > 0 && !known[cause].includes(now)) return { cause, member };
    }
  }
  const [change] = modelChanges(profile, poll.members);
  return change ? { cause: "model", member: change.member } : lapse;
}

export function questionScopeOf({ candidates, noneOfThese, framing }: Framed): QuestionScope {
  const listed = candidates.filter((candidate) => candidate !== noneOfThese);
  return { candidates: shortHash(JSON.stringify(listed.sort())), ...framing };
}

/** A profile with no scope may still name answers: those of most of its rows, or those with a limit. */
function lacksKnownAnswers({ pool: { labels = [] }, certificate }: Profile, poll: Frame): boolean {
  const listed = labels.filter((label) => label !== poll.noneOfThese);
  // One label alone may be "all of the above", in an exam.
  const known = [...(listed.length > 1 ? listed : []), ...Object.keys(certificate!.byAnswer ?? {})];
  const isAbsent = (answer: string) => !poll.candidates.includes(answer);
  return !certificate!.schemaId && known.length > 0 && known.every(isAbsent);
}

/** A report or a profile that names no served model is taken to be unchanged. */
export function modelChanges(
  { servedModels }: Pick<Profile, "servedModels">,
  reports: readonly Report[],
) {
  return Object.entries(servedModels ?? {}).flatMap(([member, expected]) =>
    reports
      .flatMap((report) => (report.id === member ? modelsServing(report) : []))
      .filter((served) => !expected.includes(served))
      .map((served) => ({ member, served, expected })),
  );
}
