import type { Profile } from "@credalgraph/core";
import { invalidGate, invalidOptions, parse, pick, quote } from "@credalgraph/core/helpers";
import {
  checkCosts,
  checkProfile,
  gateOf,
  type Lapse,
  resolveAdaptive,
  resolveQuorum,
  voidedCertificate,
} from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Topic } from "../ballot/ballot.ts";
import { checkFitsPrompt, choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import { layOut } from "../ballot/layout.ts";
import { checkText } from "../ballot/question.ts";
import { likeShortlist } from "../ballot/shortlist.ts";
import type { RetryPolicy } from "../calls/member-call.ts";
import { redact } from "../calls/redact.ts";
import { labelsDigest } from "../members/embedding/examples.ts";
import { getsPrompt, invalidMember, type Member } from "../members/member.ts";
import { warn } from "../warn.ts";
import { type PanelOptions, PanelOptionsSchema } from "./options.ts";
import { checkFit } from "./profile-fit.ts";
import { resolveMembers, Shared } from "./resolve-members.ts";
import type { PanelSettings } from "./settings.ts";

/** A panel's options, checked and complete. */
export interface ResolvedPanel {
  options: PanelOptions;
  settings: PanelSettings;
  members: Member[];
  shared: Shared;
  retry: RetryPolicy;
  choices: Choices | null;
  addsNoneOfThese: boolean;
  mergeWith: Member | undefined;
  /** Runs one model's work. In a graph it is checkpointed, so that it never runs twice. */
  step<T>(
    name: string,
    config: RunnableConfig,
    work: (own: RunnableConfig) => Promise<T>,
  ): Promise<T>;
  /** Says whether the certificate has lapsed for a reason outside the question. */
  lapse?: () => Lapse | undefined;
}

/** Outside a graph, nothing needs a checkpoint. */
export const directly: ResolvedPanel["step"] = (_, config, work) => work(config);

export function resolvePanel(given: PanelOptions, shared = new Shared()): ResolvedPanel {
  const parsed = parse(PanelOptionsSchema, given, "invalid-options", "Panel options");
  // Parsing would drop a candidate named `__proto__`.
  const options = { ...parsed, candidates: given.candidates };
  const { method, instructions, shuffle, seed, rationale, timeoutMs, maxAttempts } = options;
  const profile = options.profile === undefined ? undefined : forDeciding(options.profile);
  const members = resolveMembers(options, profile, shared);
  const distributions = method === "distribution";
  const hasSolver = members.some(({ sampling }) => sampling);
  const isLoneSolver = members.length === 1 && (members[0]!.sampling?.samples ?? 0) > 1;
  const adaptive = resolveAdaptive(options);
  if (adaptive && !hasSolver)
    throw invalidOptions("adaptive samples solvers. Add one, or remove it.");
  const shortlist = options.shortlist && resolveShortlist(options.shortlist, members, adaptive);
  // No quorum excuses an embedder that makes the shortlist, so a panel of only those needs them all.
  const needsAll = shortlist && shortlist.members.length === members.length;
  // A solver's runs that give no candidate count for none-of-these, as does a label left off a shortlist.
  const addsNoneOfThese =
    options.noneOfThese || method === "possibility" || hasSolver || !!shortlist;
  const choices = options.candidates ? choicesOf(options.candidates, addsNoneOfThese) : null;
  checkCosts(options.costs, choices ?? undefined);
  // An option that is off has no key, so that stored settings still compare equal.
  const settings: PanelSettings = {
    members: members.map((member) => memberSettings(member, options)),
    method,
    firstOrder: options.firstOrder && !distributions,
    instructions,
    gate: gateOf({ ...options, profile }),
    quorum: profile
      ? members.length
      : resolveQuorum(needsAll ? undefined : options.quorum, {
          members: members.length,
          distributions: distributions && !isLoneSolver,
        }),
    earlyStop: options.earlyStop && !profile,
    ...(adaptive && { adaptive }),
    ...(shortlist && { shortlist }),
    shuffle,
    seed,
    rationale,
    ...(profile && { profile }),
    ...(options.onLapse === "warn" && { onLapse: options.onLapse }),
    ...(options.costs && { costs: structuredClone(options.costs) }),
  };
  checkText([instructions], "the instructions");
  checkMethod(settings, members);
  if (profile) checkFit(settings, profile);
  const voided = voidedCertificate(settings);
  if (voided) warn("certificate-void", voided);
  if (choices && members.some(getsPrompt))
    checkFitsPrompt(likeShortlist(choices, settings.shortlist));
  const mergeWith = findMergingMember(members, options.mergeWith);
  const retry = { timeoutMs, maxAttempts };
  const parts = { settings, members, shared, retry, choices, addsNoneOfThese, mergeWith };
  return { ...parts, options, step: directly };
}

/** The candidates in the order that a member sees them. */
export function slotsFor(panel: ResolvedPanel, member: Member, shown: Topic & Choices) {
  // By id, so that the order in which members are listed changes nothing.
  const seat = panel.members.filter((other) => other.seesOrder && other.id < member.id).length;
  const { shuffle, seed } = panel.settings;
  return layOut(shown, seat, shuffle && member.seesOrder ? seed : null);
}

/** Warns that a function of the user's threw, whose message may hold a member's key. */
export function warnOfFailure(panel: ResolvedPanel, code: string, what: string, cause: string) {
  const secrets = panel.members.flatMap((member) => member.secrets);
  warn(code, `${what}: ${redact(cause, secrets)}`);
}

export function memberSettings(member: Member, { candidates }: PanelOptions) {
  const { id, model, elicit, price, listPrice, examples } = member;
  return {
    id,
    model,
    elicit,
    ...(listPrice ? { listPrice } : price && { price }),
    ...pick(member, ["baseUrlHash", "tuningHash", "variant"]),
    ...(examples && { examples, ...labelsDigest(candidates) }),
  };
}

/** Without what only `eval` reads, and every run row would repeat. */
function forDeciding(given: Profile): Profile {
  const { seen, comparison, usualReports, ...profile } = checkProfile(given);
  return profile;
}

function resolveShortlist(size: number, members: Member[], adaptive: object | undefined) {
  const embedders = members.filter(({ examples }) => examples).map(({ id }) => id);
  if (embedders.length === 0) {
    throw invalidOptions(
      "A shortlist is made by embedding models. Add one, with examples, or remove shortlist.",
    );
  }
  if (adaptive)
    throw invalidOptions(
      "adaptive samples solvers before there is a shortlist. Remove one of the two.",
    );
  return { size, members: embedders.sort() };
}

function checkMethod({ method, gate, quorum, profile }: PanelSettings, members: Member[]): void {
  if (members.length < quorum && !profile) {
    const fix =
      method === "distribution"
        ? 'One distribution cannot disagree with itself: add a model, set samples, or use the method "intervals"'
        : "Add a model";
    throw invalidOptions(`The panel needs ${quorum} or more members. ${fix}.`);
  }
  if (method === "distribution") return;
  if (gate.caution !== 1) {
    throw invalidGate(`caution has no effect on ${method}. Remove it.`);
  }
  for (const { id, onlyDistributions: unable } of members) {
    if (!unable) continue;
    const fault = `${unable.subject} gives one distribution, never ${method}`;
    throw invalidMember(id, `${fault}. ${unable.fix}, or use the method "distribution"`);
  }
}

function findMergingMember(members: Member[], id: string | undefined): Member | undefined {
  if (id === undefined) return undefined;
  const member = members.find((each) => each.id === id || each.id === `${id}#1`);
  if (member?.converse) return member;
  throw invalidOptions(`mergeWith is ${quote(id)}. Give the id of a member that is a chat model.`);
}
