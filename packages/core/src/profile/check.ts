import { invalidProfile, quote } from "../errors.ts";
import { DEFAULT_GATE } from "../gate/gate.ts";
import type { AnswerGate } from "../gate/threshold.ts";
import { isObject } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { isProbability } from "../numbers.ts";
import type { Cascade, CostComparison, Pool, Profile } from "./profile.ts";
import { type Scope, SERVING } from "./scope.ts";

/** Far beyond any fit, and low enough that no score overflows. */
const LARGEST_PARAMETER = 1e6;

/** `aggregate` is handed the same profile for every verdict. */
const passed = new WeakSet<Profile>();

/** Checks that a value, perhaps read from a file, is a profile that this version can apply. */
export function checkProfile(value: unknown): Profile {
  const profile = checkForDeciding(value);
  const { comparison, usualReports = [], seen } = profile;
  need(comparison === undefined || isComparison(comparison), "comparison");
  need(Array.isArray(usualReports) && usualReports.every(hasCounts), "usualReports");
  const hashes = [seen?.fitted, seen?.certified];
  need(seen === undefined || hashes.every((text) => typeof text === "string"), "seen");
  return profile;
}

/** The same for only the parts that a verdict rests on. */
export function checkForDeciding(value: unknown): Profile {
  const profile = value as Profile;
  if (passed.has(profile)) return profile;
  if (typeof profile?.version === "number" && profile.version > 2) {
    throw invalidProfile(`The profile has version ${quote(profile.version)}. Upgrade credalgraph.`);
  }
  if (![1, 2].includes(profile?.version) || !profile.pool) {
    throw invalidProfile("This is no profile. Give the JSON that `calibrate` writes, parsed.");
  }
  const { members, fingerprint, gate, certificate, cascade, scope } = profile;
  const ofVersion2 = [cascade, profile.tolerance, profile.answerGates, certificate?.schemaId];
  need(profile.version === 2 || ofVersion2.every((part) => part === undefined), "version");
  need(areNames(members) && isWithin(members.length, 1, LIMITS.members), "members");
  need(fingerprint === null || typeof fingerprint === "string", "fingerprint");
  if (profile.method)
    need(["intervals", "possibility"].includes(profile.method) && !cascade, "method");
  else if (cascade === undefined) checkPool(profile.pool, members.length, "pool");
  else checkCascade(profile, cascade);
  const limits = Object.keys(DEFAULT_GATE) as (keyof typeof gate)[];
  need(gate?.caution === 1 && Object.keys(gate).length === limits.length, "gate");
  for (const name of limits) need(isProbability(gate[name]), `gate.${name}`);
  const promised = [certificate?.maxError, certificate?.confidence];
  need(certificate === null || promised.every(isProbability), "certificate");
  // An answer that only agrees with a model must never pass for a right one.
  const isAsPromised = certificate?.reference === cascade?.reference?.member;
  need(certificate === null || isAsPromised, "certificate.reference");
  checkAcceptance(profile);
  need(typeof (certificate?.groupBy ?? "") === "string", "certificate.groupBy");
  const served = Object.values(profile.servedModels ?? {});
  need(served.every(areNames), "servedModels");
  need(scope === undefined || isScope(scope), "scope");
  passed.add(profile);
  return profile;
}

function checkAcceptance({ tolerance, answerGates, cascade, certificate }: Profile): void {
  const isDistance = (value: unknown) => isWithin(value, 0, Number.MAX_VALUE);
  const { byAnswer = {}, otherAnswers = 0, tolerance: promised = 0 } = { ...certificate };
  const isLimit = (limit: unknown) => isWithin(limit, 0, certificate?.maxError ?? 0);
  need(Boolean(byAnswer) && Object.values(byAnswer).every(isLimit), "certificate.byAnswer");
  need(isLimit(otherAnswers), "certificate.otherAnswers");
  need(isDistance(promised), "certificate.tolerance");
  if (tolerance === undefined && answerGates === undefined) return;

  need(tolerance === undefined || isDistance(tolerance), "tolerance");
  // An answer that is only near must never pass for an exact one.
  need(certificate === null || promised === (tolerance ?? 0), "certificate.tolerance");
  if (answerGates === undefined) return;
  const isGate = (gate: AnswerGate) =>
    (gate?.answer === null || typeof gate?.answer === "string") &&
    (gate.minLower === null || isProbability(gate.minLower)) &&
    (!cascade || isProbability(gate.settlesAt));
  need(Array.isArray(answerGates) && answerGates.every(isGate), "answerGates");
  const answers = new Set(answerGates.map(({ answer }) => answer));
  need(answers.size === answerGates.length, "answerGates");
}

function checkCascade({ members, pool }: Profile, cascade: Cascade): void {
  const { stages, reference } = { ...cascade };
  need(Array.isArray(stages) && isWithin(stages.length, 1, members.length), "cascade.stages");
  const asked: string[] = [];
  const areNew = (ids: string[]) =>
    areNames(ids) &&
    ids.length > 0 &&
    ids.every((id) => members.includes(id) && !asked.includes(id));
  for (const [i, stage] of stages.entries()) {
    const name = `cascade.stages[${i}]`;
    need(areNew(stage?.members) && isProbability(stage.reach), name);
    asked.push(...stage.members);
    const isLast = i === stages.length - 1;
    need(isLast ? stage.pool === undefined : Boolean(stage.pool?.margins), `${name}.pool`);
    checkPool(stage.pool ?? pool, asked.length, isLast ? "pool" : `${name}.pool`);
  }
  if (reference === undefined) return;
  const shares = [reference?.reach, reference?.minLower].every(isProbability);
  need(shares && areNew([reference.member]), "cascade.reference");
}

function checkPool(pool: Pool, members: number, name: string): void {
  const { floor, moreFloors = [], labels = [], refits, margins } = pool;
  const isFloor = (value: number) => isWithin(value, Number.MIN_VALUE, 1);
  need(isFloor(floor), `${name}.floor`);
  need(Array.isArray(moreFloors) && moreFloors.every(isFloor), `${name}.moreFloors`);
  need(areNames(labels), `${name}.labels`);
  need(margins === undefined || areNumbers([margins?.down, margins?.up], 2, 0), `${name}.margins`);
  need(Array.isArray(refits) && isWithin(refits.length, 1, LIMITS.members), `${name}.refits`);
  const weights = members * (1 + moreFloors.length);
  for (const [i, refit] of refits.entries()) {
    need(areNumbers(refit?.weights, weights, 0), `${name}.refits[${i}].weights`);
    const biases = refit.biases ?? [];
    need(areNumbers(biases, labels.length, -LARGEST_PARAMETER), `${name}.refits[${i}].biases`);
  }
}

function isScope(scope: Scope): boolean {
  const hasQuestions = Array.isArray(scope?.questions) && scope.questions.every(isObject);
  const isServed = (known: Scope["members"][string]) =>
    SERVING.every((part) => areNames(known?.[part]));
  return hasQuestions && isObject(scope.members) && Object.values(scope.members).every(isServed);
}

function isComparison(comparison: CostComparison): boolean {
  const isOption = (option: CostComparison["options"][number]) =>
    typeof option?.name === "string" &&
    isProbability(option.coverage) &&
    isWithin(option.cost, 0, Number.MAX_VALUE);
  return Array.isArray(comparison?.options) && comparison.options.every(isOption);
}

function hasCounts(usual: { counts?: object }): boolean {
  const isCount = ([level, count]: [string, unknown]) =>
    /^\d{1,3}$/.test(level) && isWithin(count, 0, Number.MAX_SAFE_INTEGER);
  return Boolean(usual?.counts) && Object.entries(usual.counts!).every(isCount);
}

function areNames(list: unknown): boolean {
  if (!Array.isArray(list) || new Set(list).size < list.length) return false;
  return list.every((name) => typeof name === "string");
}

function areNumbers(list: unknown, length: number, least: number): boolean {
  if (!Array.isArray(list) || list.length !== length) return false;
  return list.every((value) => isWithin(value, least, LARGEST_PARAMETER));
}

function isWithin(value: unknown, low: number, high: number): boolean {
  return typeof value === "number" && value >= low && value <= high;
}

function need(holds: boolean, field: string): void {
  if (holds) return;
  throw invalidProfile(
    `The profile's ${field} is missing or damaged. Restore it, or calibrate again.`,
  );
}
