import type { Costs, Gate, Profile } from "@credalgraph/core";
import { InputError, invalidOptions, parse, quote } from "@credalgraph/core/helpers";
import {
  checkCosts,
  checkCostsFit,
  checkTakesCosts,
  gateOf,
  type Lapse,
  resolveAdaptive,
  resolveGate,
  resolveQuorum,
  voidedCertificate,
} from "@credalgraph/core/internal";
import { sameAnswer } from "@credalgraph/core/text";
import { checkFitsPrompt, choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import type { SameAnswer } from "../ballot/comparer.ts";
import { checkText } from "../ballot/question.ts";
import { likeShortlist } from "../ballot/shortlist.ts";
import type { RetryPolicy } from "../calls/member-call.ts";
import { labelsDigest } from "../members/embedding/examples.ts";
import type { Member } from "../members/member.ts";
import { getsPrompt, invalidMember } from "../members/member.ts";
import { warn } from "../warn.ts";
import { type PanelOptions, PanelOptionsSchema } from "./options.ts";
import { checkFit, forDeciding } from "./profile-fit.ts";
import { resolveMembers, withUnweighted } from "./resolve-members.ts";
import { memberSettings, type PanelSettings } from "./settings.ts";

/** A panel's options, checked and complete. */
export interface ResolvedPanel {
  /** Kept out of the settings, so that a renamed panel is the same panel. */
  name: string | undefined;
  settings: PanelSettings;
  members: Member[];
  retry: RetryPolicy;
  choices: Choices | null;
  addsNoneOfThese: boolean;
  sameAnswer: SameAnswer;
  mergeWith: Member | undefined;
  /** As they were given. */
  candidates: PanelOptions["candidates"];
  onVerdict: PanelOptions["onVerdict"];
  telemetry: PanelOptions["telemetry"];
  /** Says whether the certificate has lapsed for a reason outside the question. */
  lapse?: () => Lapse | undefined;
  /** Those that are given only once. */
  warnings: Set<string>;
  /** The panel with no schedule, and with the members that its profile leaves out. */
  whole(): ResolvedPanel;
  /** The same members under a profile of their own, with its gate and no costs. */
  withProfile(profile: Profile, instructions: string | undefined): ResolvedPanel;
}

/** Members in `shared` are used in place of new ones, so that their limits span both panels. */
export function resolvePanel(
  given: PanelOptions,
  shared = new Map<string, Member>(),
): ResolvedPanel {
  const options = parse(PanelOptionsSchema, given, "invalid-options", "Panel options");
  const { method, instructions, shuffle, seed, rationale, timeoutMs, maxAttempts } = options;
  const profile = given.profile === undefined ? undefined : forDeciding(given.profile);
  const members = resolveMembers(given, profile).map((member) => {
    if (!shared.has(member.id)) shared.set(member.id, member);
    return shared.get(member.id)!;
  });
  const distributions = method === "distribution";
  const settingsOf = (member: Member) => ({
    ...memberSettings(member),
    ...(member.examples && { examples: member.examples, ...labelsDigest(given.candidates) }),
  });
  const hasSolver = members.some(({ sampling }) => sampling);
  const isLoneSolver = members.length === 1 && (members[0]!.sampling?.samples ?? 0) > 1;
  const adaptive = resolveAdaptive(given);
  if (adaptive && !hasSolver)
    throw invalidOptions("adaptive samples solvers. Add one, or remove it.");
  const shortlist = options.shortlist && resolveShortlist(options.shortlist, members, adaptive);
  // No quorum excuses an embedder that makes the shortlist, so a panel of only those needs them all.
  const needsAll = shortlist && shortlist.members.length === members.length;
  const settings: PanelSettings = {
    members: members.map(settingsOf),
    method,
    firstOrder: options.firstOrder && !distributions,
    instructions,
    gate: profile ? gateOf(profile, given.gate) : resolveGate(given.gate),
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
    ...costsSetting(given.costs),
  };
  checkText([instructions], "the instructions");
  checkSettings(settings, members);

  // A solver's runs that give no candidate count for none-of-these, as does a label left off a shortlist.
  const addsNoneOfThese =
    options.noneOfThese || method === "possibility" || hasSolver || !!shortlist;
  const choices = given.candidates ? choicesOf(given.candidates, addsNoneOfThese) : null;
  if (choices) checkCostsFit(settings.costs, choices);
  if (choices && members.some(getsPrompt))
    checkFitsPrompt(likeShortlist(choices, settings.shortlist));
  let everyone: Member[] | undefined;
  const panel: ResolvedPanel = {
    name: options.name,
    settings,
    members,
    retry: { timeoutMs, maxAttempts },
    choices,
    addsNoneOfThese,
    sameAnswer: options.sameAnswer ?? sameAnswer,
    mergeWith:
      options.mergeWith === undefined ? undefined : findMergingMember(members, options.mergeWith),
    candidates: given.candidates,
    onVerdict: options.onVerdict,
    telemetry: options.telemetry,
    warnings: new Set(),
    withProfile(profile, own = instructions) {
      const { gate, costs, ...kept } = given;
      return resolvePanel({ ...kept, profile, instructions: own }, shared);
    },
    whole() {
      everyone ??= withUnweighted(given.members, members);
      const { profile, ...rest } = settings;
      const all = { ...rest, members: everyone.map(settingsOf), earlyStop: false };
      return { ...panel, members: everyone, settings: all };
    },
  };
  return panel;
}

/** The same members, with their limits, under another gate and other costs, or none. */
export function withGate(panel: ResolvedPanel, given: Gate, costs?: Costs): ResolvedPanel {
  const { costs: _, ...kept } = panel.settings;
  const gate = kept.profile ? gateOf(kept.profile, given) : given;
  const settings = { ...kept, gate, ...costsSetting(costs) };
  checkSettings(settings, panel.members);
  return { ...panel, settings };
}

/** Omits the key if there are no costs, so that stored settings still compare equal. */
function costsSetting(costs: Costs | undefined): Pick<PanelSettings, "costs"> {
  checkCosts(costs);
  return costs ? { costs: structuredClone(costs) } : {};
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

function checkSettings(settings: PanelSettings, members: Member[]): void {
  checkMethod(settings, members);
  if (settings.profile) checkFit(settings, settings.profile);
  checkTakesCosts(settings.profile, settings.costs);
  const voided = voidedCertificate(settings);
  if (voided) warn("certificate-void", voided);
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
    throw new InputError("invalid-gate", `caution has no effect on ${method}. Remove it.`);
  }
  for (const { id, onlyDistributions: unable } of members) {
    if (!unable) continue;
    const fault = `${unable.subject} gives one distribution, never ${method}`;
    throw invalidMember(id, `${fault}. ${unable.fix}, or use the method "distribution"`);
  }
}

function findMergingMember(members: Member[], id: string): Member {
  const member = members.find((each) => each.id === id || each.id === `${id}#1`);
  if (member?.converse) return member;
  const message = `mergeWith is ${quote(id)}. Give the id of a member that is a chat model.`;
  throw invalidOptions(message);
}
