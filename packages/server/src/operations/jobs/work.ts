import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { aggregate, CredalGraphError, type Poll, type Report } from "@credalgraph/core";
import { InputError } from "@credalgraph/core/helpers";
import { type FailedReport, isUnheard } from "@credalgraph/core/internal";
import { leaveAsItIs, type Pending, pendingOf, settle } from "../questions/decision.ts";
import { inputOf } from "../questions/input.ts";
import { isHeld, keepLease } from "../questions/lease.ts";
import { updateStaleAlarm } from "../reviews/alarms.ts";
import { DRAIN_MS, type PanelService } from "../service.ts";
import { askThroughOutages } from "./outages.ts";
import { type Claim, takeTurn } from "./turns.ts";

/** A question that brings down every worker that takes it must not do so for ever. */
const MOST_ATTEMPTS = 10;
const POLL_MS = 1000;

/** Decides a panel's due questions, `concurrency` at a time, until the service closes. */
export async function work(service: PanelService, concurrency: number): Promise<void> {
  const running = new Map<Claim, AbortController>();
  let lastJob: string | undefined;
  async function start(claim: Claim) {
    const cancel = new AbortController();
    running.set(claim, cancel);
    await workOn(service, claim, cancel);
    running.delete(claim);
    service.wakeWorker();
  }

  while (!service.closing.signal.aborted) {
    const woken = new AbortController();
    service.wakeWorker = () => woken.abort();
    const room = concurrency - running.size;
    try {
      const claims = room > 0 ? await takeTurn(service, room, [...running.keys()], lastJob) : [];
      for (const claim of claims) void service.finishBeforeClosing(start(claim));
      lastJob = claims[0]?.jobId ?? lastJob;
      if (claims.length === 0)
        await sleep(POLL_MS, undefined, { signal: woken.signal }).catch(() => {});
    } catch (error) {
      service.log("Could not take a job's questions", error);
      await sleep(POLL_MS);
    }
  }
  setTimeout(() => {
    for (const cancel of running.values()) cancel.abort();
  }, DRAIN_MS).unref();
}

/** It never rejects: a question that it could not decide goes back to its job. */
async function workOn(service: PanelService, claim: Claim, cancel: AbortController): Promise<void> {
  const stopRenewing = keepLease(service, claim, () => cancel.abort());
  try {
    const question = pendingOf(service, JSON.parse(claim.request), claim);
    const outcome = await askOrGiveUp(service, question, claim, cancel.signal);
    const gaveUp = CredalGraphError.isInstance(outcome);
    // The earlier verdict holds reports that were paid for.
    if (gaveUp && question.earlier) return await leaveAsItIs(service, claim.id);
    const verdict = gaveUp ? unavailable(service, outcome) : outcome;
    const { auditing } = await settle(service, question, verdict, cancel.signal);
    await auditing;
  } catch (error) {
    // A shutdown is no fault of the question's, and does not count as an attempt.
    const isClosing = service.closing.signal.aborted;
    if (!isClosing && !cancel.signal.aborted) service.log("A question will be tried again", error);
    // If this fails too, the lease runs out by itself.
    await service.database.query`update credalgraph.questions
      set lease = null, leased_until = now() + interval '1 second', attempts = attempts - ${Number(isClosing)}
      where ${isHeld(claim)}`.catch(() => {});
  } finally {
    stopRenewing();
  }
}

/** The verdict, or the error for which there will be none. */
async function askOrGiveUp(
  service: PanelService,
  question: Pending,
  claim: Claim,
  signal: AbortSignal,
) {
  if (claim.attempts > MOST_ATTEMPTS) {
    const message = `${MOST_ATTEMPTS} attempts at this question were cut short. See the workers' logs.`;
    return new CredalGraphError("gave-up", message);
  }
  const input = inputOf(question.request);
  const onUpdate = progressSaver(service, claim);
  const onWait = (poll: Poll, down: FailedReport[]) => saveProgress(service, claim, poll, down);
  const ask = async (poll = question.progress ?? question.earlier?.kept) => {
    await updateStaleAlarm(service);
    return service.panel.resumeStored(input, poll, { signal, onUpdate });
  };
  return askThroughOutages(service, { input, signal, ask, onWait }).catch((error) => {
    // The panel that took the job could ask it, but this one cannot.
    if (InputError.isInstance(error)) return error;
    throw error;
  });
}

/** Keeps each report as it arrives, so that whoever takes over from a killed worker pays for none twice. */
function progressSaver(service: PanelService, claim: Claim) {
  let saving: Promise<unknown> = Promise.resolve();
  let latest: Poll | undefined;
  // Reports that arrive together share a write, and the last one is stored with the verdict.
  const save = async () => {
    await setImmediate();
    const poll = latest;
    latest = undefined;
    if (poll?.members.some(isUnheard)) await saveProgress(service, claim, poll);
  };
  return ({ candidates, noneOfThese, members, inputDigest, merged }: Poll) => {
    latest = { candidates, noneOfThese, members, inputDigest, merged };
    saving = saving.then(save).catch((error) => service.log("Could not keep a report", error));
  };
}

function saveProgress(service: PanelService, claim: Claim, poll: Poll, down?: FailedReport[]) {
  const causes = down?.map(({ id, error }) => ({ member: id, ...error }));
  return service.database.query`update credalgraph.questions
    set progress = ${JSON.stringify(poll)}, progress_panel_id = ${service.panelId},
        waiting_for = coalesce(${JSON.stringify(causes)}, waiting_for)
    where ${isHeld(claim)}`;
}

function unavailable({ panel }: PanelService, { code, message }: CredalGraphError) {
  const { members, gate } = panel.settings;
  const error = { code, message };
  const reports = members.map(({ id }): Report => ({ id, status: "failed", error }));
  return aggregate({ candidates: [], members: reports }, { gate });
}
