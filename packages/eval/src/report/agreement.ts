import { printable } from "@credalgraph/core/helpers";
import type { Agreement } from "../evaluate/agreement.ts";
import { counted, percent, whole } from "../format.ts";
import type { Table } from "./page.ts";
import { nameOf } from "./tables.ts";

/** A member that changes no more of the verdicts than this is called redundant. */
const REDUNDANT = 0.01;

function standIn({ reference }: Agreement): string {
  return reference === null ? "the members' majority vote" : printable(reference);
}

export function agreementSentence(agreement: Agreement): string {
  const { compared, rows, systems } = agreement;
  if (compared === 0) {
    return `Agreement, not accuracy, is all that could be measured without labels, but no row can be held against ${standIn(agreement)}. That takes a run on which every member is asked: one without a cascade or earlyStop, or an audited one.`;
  }
  const share = systems[0]!.agreement;
  const among =
    compared < rows
      ? `, on the ${counted(compared, "row")} of ${whole(rows)} that can be compared`
      : "";
  return share === null
    ? `Nothing was accepted to hold against ${standIn(agreement)}.`
    : `Of the accepted answers, ${percent(share)} agree with ${standIn(agreement)}${among}. That is agreement, not accuracy.`;
}

export function agreementTable(agreement: Agreement): Table {
  return {
    columns: ["System", "Coverage", "Agreement"],
    rows: agreement.systems.map((system) => [
      nameOf(system),
      percent(system.coverage),
      percent(system.agreement),
    ]),
    caption: `Coverage is the share of rows answered. Agreement is the share of those answers that ${standIn(agreement)} gives too, whether right or wrong.`,
  };
}

/** Which members could go, as far as that can be told without labels. */
export function redundancy({ members, pairs: [closest] }: Agreement): string[] {
  const idle = members.filter(({ changes }) => changes <= REDUNDANT);
  const named = idle.map(({ id, changes }) => `${id} (${percent(changes)})`).join(", ");
  const verdict =
    idle.length > 0
      ? `Redundant, by the share of verdicts that change without each: ${named}. Remove one at a time.`
      : `No member is redundant: without any one, over ${100 * REDUNDANT}% of the verdicts change.`;
  return [
    members.length > 0 && verdict,
    closest &&
      `Most alike: ${closest.members.join(" and ")}, with the same answer on ${percent(closest.agreement)} of rows.`,
  ].filter((sentence) => typeof sentence === "string");
}
