// Rows that share a group, such as the steps of one run of an agent, depend on each other.

import {
  invalidOptions,
  isBlank,
  isObject,
  quote,
  scalarText,
  seededRandom,
} from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";

interface Marked {
  group?: unknown;
  metadata?: unknown;
}

export const BY_GROUP = "group";
export const BY_THREAD = "metadata.thread_id";
export const NO_GROUPS = "id";

export function checkGroupBy(path: unknown): void {
  if (path === undefined) return;
  if (typeof path === "string" && /^(?:id|group|metadata(?:\.[^.]+)+)$/.test(path)) return;
  throw invalidOptions(
    `Rows cannot be grouped by ${quote(path)}. Name a place in their metadata, such as ${BY_THREAD}, or ${BY_GROUP}, or ${NO_GROUPS} for no groups.`,
  );
}

/** Undefined if the row stands alone. */
export function groupOf(row: Marked, path = BY_GROUP): string | undefined {
  if (path === NO_GROUPS || (row.group ?? row.metadata) === undefined) return undefined;
  const value = path
    .split(".")
    .reduce<unknown>((at, key) => (isObject(at) && Object.hasOwn(at, key) ? at[key] : null), row);
  if (!isBlank(value)) return scalarText(value) ?? JSON.stringify(value);
  return path === BY_GROUP ? groupOf(row, "metadata.group") : undefined;
}

type Counting = Pick<CertificateTerms, "groupBy"> | null | undefined;

/** Until a certificate says what it counts, a thread is kept whole too, since it may be what is meant. */
export function groupToDraw(row: Marked, counting: Counting): string | undefined {
  return counting ? groupOf(row, counting.groupBy) : (groupOf(row) ?? groupOf(row, BY_THREAD));
}

/** Draws all of a group or none of it. Its name decides, so that every process and gate agrees. */
export function isDrawnForAudit(row: Marked, share: number, counting: Counting): boolean {
  const group = groupToDraw(row, counting);
  return (group === undefined ? Math.random() : seededRandom(`audit ${group}`)()) < share;
}
