import type { Costs, Gate, Price, Profile } from "@credalgraph/core";
import { cached } from "@credalgraph/core/helpers";
import type { Framing, Shortlist } from "@credalgraph/core/internal";
import { digestOf } from "../digest.ts";
import type { Elicit } from "../members/member.ts";
import type { MethodName } from "../methods/method.ts";
import type { ListPrice } from "../providers/catalogue.ts";

/** What shapes a panel's verdicts, as plain JSON with no secret. Each row of a run records it. */
export interface PanelSettings {
  members: {
    id: string;
    model: string;
    elicit: Elicit | null;
    /** As it was given. */
    price?: Price;
    /** From the catalogue, if no price was given. */
    listPrice?: ListPrice;
    /** A hash of the server's address, which is itself never recorded. Absent from rows of format 1. */
    baseUrlHash?: string;
    /** A hash of its temperature and the like, if any is set. Absent from earlier rows. */
    tuningHash?: string;
    /** Of an embedding member: digests of its examples, and of the panel's own candidates. */
    examples?: string;
    labels?: string | undefined;
    /** A digest of its task type, deployment and the like, if its client has such settings. */
    variant?: string | undefined;
  }[];
  method: MethodName;
  firstOrder: boolean;
  instructions: string;
  gate: Gate;
  quorum: number;
  earlyStop: boolean;
  /** Absent if every sample is drawn. */
  adaptive?: { lead: number };
  shortlist?: Shortlist;
  shuffle: boolean;
  seed: number;
  rationale: boolean;
  profile?: Profile;
  /** Absent if a lapse stops acceptance. */
  onLapse?: "warn";
  costs?: Costs;
}

/** The settings that tell one panel from another, without those that only some rows record. */
export function identityOf(settings: PanelSettings): PanelSettings {
  const members = settings.members.map(
    ({ listPrice, baseUrlHash, tuningHash, variant, ...member }) => member,
  );
  return { ...settings, members };
}

/** A hash of what a profile was fitted to: these members' models, the instructions and the method. */
export function fingerprint(settings: PanelSettings, memberIds: readonly string[]): string {
  const members = memberIds.toSorted().map((id) => {
    const member = settings.members.find((each) => each.id === id);
    const learned = member?.examples ? [member.examples, member.labels] : [];
    const variant = member?.variant === undefined ? [] : [member.variant];
    return [id, member?.model, member?.elicit, ...learned, ...variant];
  });
  return digestOf([members, settings.instructions, settings.method, ...shortlistIn(settings)], 32);
}

/** Adds nothing to a hash if there is none, so that stored hashes still match. */
function shortlistIn({ shortlist }: PanelSettings) {
  return shortlist ? [[shortlist.size, shortlist.members]] : [];
}

const framed = new WeakMap<PanelSettings, NonNullable<Framing["members"]>>();

/** Hashes of what shapes each member's reports: its model and how it is asked, and how it is served. */
export function frameMembers(settings: PanelSettings) {
  return cached(framed, settings, () => {
    const asking = [settings.method, settings.firstOrder, ...shortlistIn(settings)];
    const members = settings.members.map(({ price, listPrice, ...member }) => {
      const { baseUrlHash: server = "none", tuningHash: tuning = "none", ...identity } = member;
      const model = digestOf([identity, ...asking], 12);
      return [member.id, Object.freeze({ model, server, tuning })] as const;
    });
    return Object.freeze(Object.fromEntries(members));
  });
}
