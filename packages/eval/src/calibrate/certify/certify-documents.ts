import type { Profile } from "@credalgraph/core";
import {
  exceeds,
  largest,
  recordVerdictOf,
  schemaIdOf,
  smallest,
  sum,
} from "@credalgraph/core/internal";
import { cannotCalibrate, type Example } from "../examples.ts";
import { binomialTail, certify, type Target } from "./certify.ts";
import type { certifyProfile, Split } from "./certify-profile.ts";
import { type Tally, thresholdsOf } from "./thresholds.ts";

/** What the gate makes of one field. */
interface Outcome {
  /** It is accepted at any `minLower` up to this. −1 if it never is. */
  lower: number;
  isWrong: boolean;
  /** By the pool's own probabilities. */
  chanceWrong: number;
}

interface Document {
  fields: Outcome[];
  /** As a field's `lower`, for the record as a whole. */
  lower: number;
}

/**
 * Finds the lowest `minLower` that keeps the promise on documents, each of which is one trial however
 * its fields depend on each other. The limit must hold both among documents with any accepted field
 * and among those accepted whole: easy fields dilute the first rate, and callers act on either. A
 * threshold passes only if the likelier of its two counts does, which needs no further correction
 * (an intersection-union test).
 */
export function certifyDocuments(
  fitted: Profile,
  { toFit, toCertify }: Split,
  target: Target,
): ReturnType<typeof certifyProfile> {
  const open = { ...fitted, gate: { ...fitted.gate, maxMmi: 1 } };
  const [seen, unseen] = [documentsOf(toFit, open), documentsOf(toCertify, open)];
  const thresholds = thresholdsOf(seen.map(({ lower }) => ({ steps: [{ lower }] })));
  const tail = ({ errors, accepted }: Tally) => binomialTail(errors, accepted, target.maxError);
  const weaker = (documents: Document[]) =>
    thresholds.map((minLower) => {
      const [some, whole] = talliesAt(minLower, documents);
      return tail(some) > tail(whole) ? some : whole;
    });
  const heldOut = weaker(unseen);
  const passed = certify(
    { fitted: weaker(seen), heldOut, scale: unseen.length / seen.length },
    target,
  );
  if (!passed) return { heldOut };
  const { minLower } = passed;
  const certificate = { ...target, schemaId: schemaIdOf(toFit[0]!.schema!) };
  // An earlier release would lend the certificate to single questions.
  const profile: Profile = { ...open, version: 2, gate: { ...open.gate, minLower }, certificate };
  return { certified: { profile, tally: talliesAt(minLower, unseen)[0] }, heldOut };
}

/** Refuses, for a run of records, the promises that are about one question's answers. */
export function checkPromisable(
  [first]: readonly Example[],
  target?: Target,
  tolerance?: number,
): void {
  if (!first?.schema || !(target?.byAnswer || tolerance)) return;
  throw cannotCalibrate(
    "A record is right or wrong as a whole. Give one --max-error, and no --tolerance.",
  );
}

/** Decides as a live panel does, so that what is certified is the gate that users get. */
function documentsOf(examples: readonly Example[], profile: Profile): Document[] {
  return examples.map((example) => {
    const verdict = recordVerdictOf(example, { profile, gate: { minLower: 0 } });
    const fields = Object.entries(verdict.fields!).map(([name, { answer, bounds }]): Outcome => {
      const leader = bounds.find(({ candidate }) => candidate === answer);
      if (!leader) return { lower: -1, isWrong: true, chanceWrong: 1 };
      const chanceWrong = 1 - (leader.lower + leader.upper) / 2;
      return { lower: leader.lower, isWrong: answer !== example.fields![name]!.right, chanceWrong };
    });
    const lower = verdict.status === "accept" ? smallest(fields.map((field) => field.lower)) : -1;
    return { fields, lower };
  });
}

/** Over the documents with any accepted field, and over those accepted whole. */
function talliesAt(minLower: number, documents: readonly Document[]): [Tally, Tally] {
  const isAccepted = ({ lower }: { lower: number }) => !exceeds(minLower, lower);
  const tally = (counted: Outcome[][]): Tally => ({
    minLower,
    accepted: counted.length,
    errors: counted.filter((fields) => fields.some(({ isWrong }) => isWrong)).length,
    expectedErrors: sum(counted.map((fields) => largest(fields.map((field) => field.chanceWrong)))),
  });
  const some = documents
    .map(({ fields }) => fields.filter(isAccepted))
    .filter(({ length }) => length > 0);
  return [tally(some), tally(documents.filter(isAccepted).map(({ fields }) => fields))];
}
