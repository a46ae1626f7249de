import { aggregate, type Profile, type Verdict } from "@credalgraph/core";
import { hasParts, isUsable } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { whyNotFair } from "../fair-sample.ts";
import { casesOf, type ItemCase } from "./cases.ts";
import { gatePick, type Opinion, opinionsOf, voteOf } from "./picks.ts";
import { SystemPicks } from "./system-picks.ts";
import type { SystemScore } from "./systems.ts";

/** What can be said with no labels: how often answers are the same. It is not accuracy. */
export interface Agreement {
  /** The member that answers are held against. If null, that is the members' majority vote. */
  reference: string | null;
  rows: number;
  /** Of records: every count and share here is of their fields. */
  unit?: "field" | "claim";
  /** Those with an answer to hold others against, on which a schedule did not choose who spoke. */
  compared: number;
  /** The gate comes first. `agreement` is among the compared rows that the system answered. */
  systems: (Pick<SystemScore, "kind" | "name" | "answered" | "coverage"> & {
    agreement: number | null;
  })[];
  /** The share of compared rows on which two members gave one answer, highest first. */
  pairs: { members: [string, string]; agreement: number }[];
  /** The share of verdicts that would change without each member. Empty under a profile. */
  members: { id: string; changes: number }[];
}

type Shares = Map<string, { held: number; of: number }>;

export function tallyAgreement(profile: Profile | undefined) {
  const reference = profile?.cascade?.reference?.member;
  const board = new SystemPicks();
  const compared: number[] = [];
  const same: Shares = new Map();
  const changed: Shares = new Map();
  let unit: Agreement["unit"];

  function add(row: RunRow, verdict: Verdict, tolerance: number): void {
    if (hasParts(row)) unit = kindOf(row).filter ? "claim" : "field";
    const isFair = !whyNotFair(row);
    const items = casesOf(row, verdict, tolerance, isFair ? reference : undefined);
    for (const item of items) addItem(item, isFair);
  }

  function addItem({ row, verdict, tolerance }: ItemCase, isFair: boolean): void {
    const opinions = isFair ? opinionsOf(row) : [];
    const answer = opinions.length > 0 ? standIn(row, opinions) : undefined;
    const at = { row: { ...row, answer: answer ?? "" }, right: answer ?? null, tolerance };
    const place = board.add(at, gatePick(at, verdict));
    if (answer === undefined) return;
    compared.push(place);
    addPairs(opinions);
    if (!profile) addChanges(row, verdict);
  }

  function read(): Agreement {
    const systems = board.systems().map(({ kind, name, picks }) => {
      const answered = picks.answered.length;
      const differing = picks.errorOn(compared.filter((row) => picks.isAnswered[row]));
      const agreement = differing === null ? null : 1 - differing;
      return { kind, name, answered, coverage: answered / board.size, agreement };
    });
    return {
      reference: reference ?? null,
      rows: board.size,
      ...(unit && { unit }),
      compared: compared.length,
      systems,
      pairs: [...same]
        .map(([pair, { held, of }]) => ({ members: JSON.parse(pair), agreement: held / of }))
        .sort((a, b) => b.agreement - a.agreement),
      members: [...changed].map(([id, { held, of }]) => ({ id, changes: held / of })),
    };
  }

  function standIn(row: RunRow, opinions: readonly Opinion[]): string | undefined {
    if (reference !== undefined) return row.answer;
    const { best } = voteOf(row, opinions);
    return best.length === 1 ? row.candidates[best[0]!] : undefined;
  }

  function addPairs(opinions: readonly Opinion[]): void {
    const said = opinions.map(({ id, best }) => ({
      id,
      json: JSON.stringify(id),
      answer: `${best}`,
    }));
    for (const [i, a] of said.entries()) {
      for (const b of said.slice(i + 1)) {
        const pair = a.id < b.id ? `[${a.json},${b.json}]` : `[${b.json},${a.json}]`;
        note(same, pair, a.answer === b.answer);
      }
    }
  }

  function addChanges(row: RunRow, { gate }: Verdict): void {
    if (row.members.length < 2 || !row.members.every(isUsable)) return;
    const outcomeWithout = (id?: string) => {
      const members = row.members.filter((each) => each.id !== id);
      const { status, answer } = aggregate({ ...row, members }, { gate });
      return `${status} ${answer}`;
    };
    const outcome = outcomeWithout();
    for (const { id } of row.members) note(changed, id, outcomeWithout(id) !== outcome);
  }

  return { add, read };
}

/** Counts how often something held for a key. */
function note(shares: Shares, key: string, holds: boolean): void {
  const { held, of } = shares.get(key) ?? { held: 0, of: 0 };
  shares.set(key, { held: held + Number(holds), of: of + 1 });
}

/** The systems' scores where there is nothing to score them by but their coverage. */
export function unscored({ systems }: Agreement): SystemScore[] {
  return systems.map(({ agreement, ...coverage }) => ({
    ...coverage,
    ...{ error: null, accuracy: Number.NaN, aurc: Number.NaN, auroc: null, ece: null },
    ...{ errorOnAccepted: null, atEqualCoverage: null, curve: [], reliability: [] },
  }));
}
