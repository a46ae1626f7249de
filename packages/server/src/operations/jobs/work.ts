import { setImmediate } from "node:timers/promises";
import type { Poll } from "@credalgraph/core";
import { aggregate, CredalGraphError, type Report } from "@credalgraph/core";
import { InputError, isUnheard } from "@credalgraph/core/internal";
import type { Job as QueuedQuestion } from "pg-boss";
import { persistently, query } from "../../store/database.ts";
import { QUEUE, RENEWAL_SECONDS } from "../../store/queue.ts";
import { type Decision, decisionOn, settle } from "../questions/decision.ts";
import { type Input, inputOf } from "../questions/input.ts";
import type { Service } from "../service.ts";

/** A question that brings down every worker that takes it must not do so for ever. */
const MOST_ATTEMPTS = 10;

const POLLING = { pollingIntervalSeconds: 1, heartbeatRefreshSeconds: RENEWAL_SECONDS };

/** Decides queued questions, `concurrency` at a time.  */
export async function work(service: Service, concurrency: number): Promise<void> {
  const { queue } = service;
  const loops: string[] = [];
  for (let n = 0; n < concurrency; n++) {
    loops[n] = await queue.work<object>(QUEUE, POLLING, async ([claim]) => {
      // Left to itself, the loop would sleep out its polling interval before the next question.
      queue.notifyWorker(loops[n]!);
      await workOn(service, claim!).catch((error) => {
        if (!claim!.signal.aborted) service.log("A question will be tried again", error);
        throw error;
      });
    });
  }
  service.wakeWorker = () => {
    for (const loop of loops) queue.notifyWorker(loop);
  };
}

async function workOn(service: Service, claim: QueuedQuestion): Promise<void> {
  const [question] = await query<{ request: string; panelId: string; progress: string | null }>(
    service.database,
    `select request, jobs.panel_id as "panelId",
       case when questions.panel_id = $2 then progress end as progress
     from credalgraph.questions join credalgraph.jobs on jobs.id = job_id
     where questions.id = $1 and verdict is null`,
    claim.id,
    service.panelId,
  );
  // It was cancelled, or decided by a worker that died before it could tell the queue.
  if (!question) return;
  if (question.panelId !== service.panelId) {
    const fix = "Give every process the same settings, or a job's rows will mix panels.";
    service.log("This panel differs from the one that took the job", fix);
  }
  const input = inputOf(JSON.parse(question.request));
  const earlier: Poll | undefined = JSON.parse(question.progress ?? "null") ?? undefined;
  const decision = await decideOrGiveUp(service, input, earlier, claim);
  await persistently(claim.signal, () => settle(service, claim.id, decision));
}

async function decideOrGiveUp(
  service: Service,
  input: Input,
  earlier: Poll | undefined,
  claim: QueuedQuestion,
): Promise<Decision> {
  if (claim.retryCount >= MOST_ATTEMPTS) {
    const message = `${MOST_ATTEMPTS} attempts at this question were cut short. See the workers' logs.`;
    return unavailable(service, input, new CredalGraphError("gave-up", message));
  }
  try {
    const options = { signal: claim.signal, onUpdate: progressSaver(service, claim.id) };
    return decisionOn(service, input, await service.panel.resume(input, earlier, options));
  } catch (error) {
    // The panel that took the job could ask it, but this one cannot.
    if (InputError.isInstance(error)) return unavailable(service, input, error);
    throw error;
  }
}

/** Keeps each report as it arrives, so that whoever takes over from a killed worker pays for none twice. */
function progressSaver({ database, panelId, log }: Service, id: string) {
  const sql =
    "update credalgraph.questions set (progress, panel_id) = ($2, $3) where id = $1 and verdict is null";
  let saving: Promise<unknown> = Promise.resolve();
  let latest: Poll | undefined;
  // Reports that arrive together share a write, and the last one is stored with the verdict.
  const save = async () => {
    await setImmediate();
    const poll = latest;
    latest = undefined;
    if (poll?.members.some(isUnheard))
      await query(database, sql, id, JSON.stringify(poll), panelId);
  };
  return ({ candidates, noneOfThese, members, inputDigest, merged }: Poll) => {
    latest = { candidates, noneOfThese, members, inputDigest, merged };
    saving = saving.then(save).catch((error) => log("Could not keep a report", error));
  };
}

function unavailable(service: Service, input: Input, { code, message }: CredalGraphError) {
  const { members, gate } = service.panel.settings;
  const error = { code, message };
  const reports = members.map(({ id }): Report => ({ id, status: "failed", error }));
  return decisionOn(service, input, aggregate({ candidates: [], members: reports }, { gate }));
}
