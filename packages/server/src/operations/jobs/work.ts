import { setImmediate } from "node:timers/promises";
import { aggregate, CredalGraphError, type Poll, type Report } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { type FailedReport, isUnheard } from "@credalgraph/core/internal";
import type { Job } from "pg-boss";
import { persistently, query } from "../../store/database.ts";
import { queueOf, RENEWAL_SECONDS } from "../../store/queue.ts";
import { isSamePanel } from "../panels.ts";
import { completeAudit } from "../questions/audit.ts";
import {
  decisionOn,
  EARLIER,
  type Earlier,
  type EarlierColumns,
  earlierIn,
  leaveAsItIs,
  reusable,
  settingsOf,
  settle,
} from "../questions/decision.ts";
import { inputOf, type Request } from "../questions/input.ts";
import { updateStaleAlarm } from "../reviews/alarms.ts";
import type { PanelService } from "../service.ts";
import { Outages, outagesIn } from "./outages.ts";
import { nextTurn, type Queued, queueAgain } from "./turns.ts";

/** A question that brings down every worker that takes it must not do so for ever. */
const MOST_ATTEMPTS = 10;

const POLLING = { pollingIntervalSeconds: 1, heartbeatRefreshSeconds: RENEWAL_SECONDS };

type Claim = Job<Queued>;

interface Question {
  request: Request;
  jobMetadata: Request["metadata"];
  /** The reports so far of a worker that was cut short. */
  progress: Poll | undefined;
  earlier: Earlier | undefined;
}

/** Decides a panel's queued questions, `concurrency` at a time. */
export async function work(service: PanelService, concurrency: number): Promise<void> {
  const { queue } = service;
  const outages = new Outages(service.panel, service.log);
  const loops: string[] = [];
  for (let n = 0; n < concurrency; n++) {
    loops[n] = await queue.work<Queued>(queueOf(service.name), POLLING, async ([claim]) => {
      // Left to itself, the loop would sleep out its polling interval before the next question.
      queue.notifyWorker(loops[n]!);
      try {
        if (claim!.data.turnEnd) {
          await nextTurn(service, claim!.data, concurrency);
          await warnOfOtherPanel(service, claim!.data.jobId);
        }
        await workOn(service, claim!, outages);
      } catch (error) {
        if (!claim!.signal.aborted) service.log("A question will be tried again", error);
        throw error;
      }
    });
  }
  service.wakeWorker = () => {
    for (const loop of loops) queue.notifyWorker(loop);
  };
}

async function workOn(service: PanelService, claim: Claim, outages: Outages): Promise<void> {
  const question = await findQuestion(service, claim);
  // It was cancelled, or decided by a worker that died before it could tell the queue.
  if (!question) return;
  const { request, earlier } = question;
  const id = claim.data.questionId;
  const outcome = await askOrGiveUp(service, question, claim, outages);
  if (!outcome) return queueAgain(service, claim.data, claim.id);
  const gaveUp = CredalGraphError.isInstance(outcome);
  // The earlier verdict holds reports that were paid for.
  if (gaveUp && earlier) return leaveAsItIs(service, id);
  const verdict = gaveUp ? unavailable(service, outcome) : outcome;
  const decision = decisionOn(service, request, verdict, earlier, question.jobMetadata);
  await persistently(claim.signal, () => settle(service, id, decision));
  await completeAudit(service, id, decision);
}

async function findQuestion(service: PanelService, claim: Claim): Promise<Question | undefined> {
  const [row] = await query<
    EarlierColumns & Record<"request" | "progress" | "progressBy" | "jobMetadata", string>
  >(
    service.database,
    `select request, progress, progress_panel_id as "progressBy", ${EARLIER},
            (select metadata from credalgraph.jobs where id = job_id) as "jobMetadata"
     from credalgraph.questions where id = $1 and queued_as = $2`,
    claim.data.questionId,
    claim.id,
  );
  if (!row) return undefined;
  return {
    request: JSON.parse(row.request),
    jobMetadata: JSON.parse(row.jobMetadata ?? "{}"),
    progress: row.progress
      ? await reusable(service, JSON.parse(row.progress), row.progressBy)
      : undefined,
    earlier: await earlierIn(service, row),
  };
}

async function warnOfOtherPanel(service: PanelService, jobId: string): Promise<void> {
  const sql = "select panel_id as id from credalgraph.jobs where id = $1";
  const [takenBy] = await query<{ id: string }>(service.database, sql, jobId);
  if (!takenBy || isSamePanel(await settingsOf(service, takenBy.id), service.panel.settings))
    return;
  const fix = `Give every process the same settings for ${quote(service.name)}, or a job's rows will mix panels.`;
  service.log("This panel differs from the one that took the job", fix);
}

/** The verdict, or the error for which there will be none. Nothing if a shutdown ended its wait. */
async function askOrGiveUp(
  service: PanelService,
  question: Question,
  claim: Claim,
  outages: Outages,
) {
  if (claim.retryCount >= MOST_ATTEMPTS) {
    const message = `${MOST_ATTEMPTS} attempts at this question were cut short. See the workers' logs.`;
    return new CredalGraphError("gave-up", message);
  }
  const { request, progress, earlier } = question;
  const input = inputOf(request);
  const options = { signal: claim.signal, onUpdate: progressSaver(service, claim) };
  const askAgain = async (poll: Poll | undefined) => {
    await updateStaleAlarm(service);
    return service.panel.resumeStored(input, poll, options);
  };
  try {
    const verdict = await askAgain(progress ?? earlier?.kept);
    if (outagesIn(verdict, service.panel).length === 0) return verdict;
    return await outages.waitOut(input, verdict, {
      signal: AbortSignal.any([claim.signal, service.closing.signal]),
      onWait: (poll, down) => saveWait(service, claim, poll, down),
      askAgain,
    });
  } catch (error) {
    // The panel that took the job could ask it, but this one cannot.
    if (InputError.isInstance(error)) return error;
    if (service.closing.signal.aborted && !claim.signal.aborted) return undefined;
    throw error;
  }
}

/** Keeps each report as it arrives, so that whoever takes over from a killed worker pays for none twice. */
function progressSaver({ database, panelId, log }: PanelService, claim: Claim) {
  const sql = `update credalgraph.questions set (progress, progress_panel_id) = ($3, $4)
               where id = $1 and queued_as = $2`;
  let saving: Promise<unknown> = Promise.resolve();
  let latest: Poll | undefined;
  // Reports that arrive together share a write, and the last one is stored with the verdict.
  const save = async () => {
    await setImmediate();
    const poll = latest;
    latest = undefined;
    if (!poll?.members.some(isUnheard)) return;
    await query(database, sql, claim.data.questionId, claim.id, JSON.stringify(poll), panelId);
  };
  return ({ candidates, noneOfThese, members, inputDigest, merged }: Poll) => {
    latest = { candidates, noneOfThese, members, inputDigest, merged };
    saving = saving.then(save).catch((error) => log("Could not keep a report", error));
  };
}

async function saveWait(service: PanelService, claim: Claim, poll: Poll, down: FailedReport[]) {
  const causes = down.map(({ id, error }) => ({ member: id, ...error }));
  await query(
    service.database,
    `update credalgraph.questions set (progress, progress_panel_id, waiting_for) = ($3, $4, $5)
     where id = $1 and queued_as = $2`,
    ...[
      claim.data.questionId,
      claim.id,
      JSON.stringify(poll),
      service.panelId,
      JSON.stringify(causes),
    ],
  );
}

function unavailable({ panel }: PanelService, { code, message }: CredalGraphError) {
  const { members, gate } = panel.settings;
  const error = { code, message };
  const reports = members.map(({ id }): Report => ({ id, status: "failed", error }));
  return aggregate({ candidates: [], members: reports }, { gate });
}
