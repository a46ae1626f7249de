import { randomUUID } from "node:crypto";
import type { PanelInput, VerdictContext } from "@credalgraph/agents";
import { toPlainMessages, warn } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import {
  checkOptionNames,
  invalidOptions,
  isBlank,
  isProbability,
  quote,
} from "@credalgraph/core/helpers";
import { checkGroupBy, isDrawnForAudit } from "../rows/groups.ts";
import { type StoredRow, storedRow } from "../rows/run-row.ts";
import { Appender } from "./appender.ts";

export interface RecorderOptions {
  /**
   * The share of verdicts, drawn at random, on which the whole panel is asked once the verdict has
   * returned. Those rows can calibrate again, also under a cascade. The default is 0.
   */
  audit?: number | undefined;
  /**
   * The audit draws whole groups, which rows name here: "metadata.order", say, or "id" for none. The
   * default is where the certificate says, or else `metadata.group` or `metadata.thread_id`.
   */
  groupBy?: string | undefined;
}

/** An `onVerdict` that appends each verdict to a run. */
export interface Recorder {
  (verdict: Verdict, context: VerdictContext): void;
  /** Resolves once the audits so far have ended and the rows are on disk, or have been warned of. */
  flush(): Promise<void>;
}

/**
 * Records a panel's traffic as a run, which `label`, `calibrate` and `monitor` read. A row's id is
 * the caller's `metadata.id`. Several processes may share a file, and a disk that fails only warns.
 *
 * @example
 * const panel = createPanel({ members, profile, onVerdict: recorder("live.jsonl", { audit: 0.05 }) });
 * await panel.invoke({ question }, { metadata: { id: ticket.id } });
 */
export function recorder(path: string, options: RecorderOptions = {}): Recorder {
  const share = auditShare(path, options);
  const grouping = options.groupBy === undefined ? undefined : { groupBy: options.groupBy };
  const file = new Appender(path);

  function record(verdict: Verdict, context: VerdictContext): void {
    const { name, input, settings, metadata, audit } = context;
    const asked = { id: rowId(metadata.id), name, input: { ...input, question: plain(input) } };
    const row: StoredRow = {
      ...storedRow(asked, settings, verdict),
      time: new Date().toISOString(),
      metadata: storable(metadata),
    };
    if (share > 0)
      row.audit = isDrawnForAudit(row, share, grouping ?? settings.profile?.certificate);
    // At once, since the caller may go on to change the verdict.
    const line = JSON.stringify(row);
    if (row.audit) appendAudited(line, audit);
    else file.append(line);
  }

  function appendAudited(line: string, audit: VerdictContext["audit"]): void {
    const row: StoredRow = JSON.parse(line);
    const unaudited = JSON.stringify({ ...row, audit: false });
    const audited = audit()
      .then(({ settings: { members }, reports }) =>
        JSON.stringify({ ...row, panel: { ...row.panel, members }, reports }),
      )
      .catch((error) => {
        warn("audit-failed", `The whole panel could not be asked: ${error}`);
        return unaudited;
      });
    file.appendLater(unaudited, audited);
  }

  return Object.assign(record, { flush: () => file.flush() });
}

function auditShare(path: string, options: RecorderOptions): number {
  const { audit = 0, groupBy } = options;
  if (typeof path !== "string" || path === "") {
    throw invalidOptions('Give recorder the path of a run, such as "live.jsonl".');
  }
  checkOptionNames("recorder", options, ["audit", "groupBy"]);
  checkGroupBy(groupBy);
  if (isProbability(audit)) return audit;
  throw invalidOptions(`The recorder's audit is ${quote(audit)}. Give a share from 0 to 1.`);
}

function rowId(given: unknown): string {
  const isId = ["string", "number", "bigint"].includes(typeof given) && given !== "";
  return isId ? String(given) : randomUUID();
}

const ROLES: Record<string, string> = { human: "user", ai: "assistant" };

/** LangChain's messages without their ids and the like, by which a repeated question would differ. */
function plain({ question }: PanelInput): PanelInput["question"] {
  if (typeof question === "string") return question;
  const messages = question.map((message) => {
    if (typeof message !== "object" || !("lc_namespace" in message)) return message;
    const { type, content, name, tool_calls, tool_call_id } = message as Record<string, unknown>;
    const calls = isBlank(tool_calls) ? {} : { tool_calls };
    return { role: ROLES[type as string] ?? type, content, name, tool_call_id, ...calls };
  });
  return toPlainMessages(messages) as PanelInput["question"];
}

/** A value that JSON cannot hold must not cost the row. */
function storable(metadata: Record<string, unknown>): Record<string, unknown> | undefined {
  const entries = Object.entries(metadata).map(([key, value]) => {
    try {
      return [key, JSON.parse(JSON.stringify(value ?? null))];
    } catch {
      return [key, typeof value === "bigint" ? String(value) : null];
    }
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
