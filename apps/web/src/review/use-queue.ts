import { messageOf } from "@credalgraph/core/helpers";
import type { Taken } from "@credalgraph/server";
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../api.ts";
import { failure } from "../notice.tsx";
import { usePanel } from "../panel-context.ts";
import { useKept } from "../use-kept.ts";
import { useAnswers, useChanges } from "./use-answers.ts";

const POLL_MS = 3000;
const RENEW_MS = 30_000;
const MOST_SKIPPED = 200;

interface Place {
  id?: string | undefined;
  after: string;
  /** The ids of the items that were passed over, for going back. */
  skipped: string[];
}

/** The queue, taken an item at a time, so that what others have open or have answered is not shown. */
export function useQueue() {
  const { panel, status, api, notify } = usePanel();
  const answers = useAnswers();
  const [place, setPlace] = useKept<Place>(`place/${panel.name}`, { after: "0", skipped: [] });
  const [taken, setTaken] = useState<Taken>();
  /** Why there is no item on screen, though some may wait. */
  const [problem, setProblem] = useState("");
  const review = taken?.review ?? undefined;

  /** Shows this item if it still waits, and else the one after the place. */
  async function open(id: string | undefined, skipped = place.skipped): Promise<void> {
    const isGone = (error: unknown) =>
      hasCode(error, "not-found") ? undefined : Promise.reject(error);
    const named = id === undefined ? undefined : await api.take({ id }).catch(isGone);
    const next =
      named?.review?.status === "waiting" ? named : await api.take({ after: place.after });
    setTaken(next);
    setProblem("");
    const others = skipped.filter((each) => each !== next.review?.id).slice(-MOST_SKIPPED);
    setPlace({ id: next.review?.id, after: next.place, skipped: others });
  }

  /** For when the item on screen is of no more use. The poll tries again. */
  function replace(id: string | undefined): Promise<void> {
    return open(id).catch((error) => {
      setTaken(taken && { ...taken, review: null });
      setProblem(messageOf(error));
    });
  }

  function move(id: string | undefined, skipped: string[]): void {
    const fail = (error: unknown) => notify(failure("That item could not be loaded.", error));
    answers.step("Loading…", () => open(id, skipped).catch(fail));
  }

  // An answer that was taken back brings its item back.
  useChanges((id, now) => {
    if (now?.status === "waiting") return replace(id);
    return replace(id === review?.id ? undefined : review?.id);
  });

  /** Renews the hold, and the counts beside the item. If that fails, the worst is a shared item. */
  async function renew(): Promise<void> {
    const now = await api.take({ id: review!.id }).catch(() => undefined);
    if (now?.review?.status !== "waiting") return;
    setTaken((shown) =>
      shown?.review?.id === now.review!.id ? { ...now, review: shown.review } : shown,
    );
  }
  useEffect(() => {
    if (review && !answers.busy && status?.waiting !== taken!.waiting) void renew();
  }, [status?.waiting]);

  useEffect(() => {
    if (answers.busy) return undefined;
    const poll = () => answers.step("Loading…", () => replace(place.id));
    const timer = review
      ? setInterval(renew, RENEW_MS)
      : setTimeout(poll, taken || problem ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [taken, problem, answers.busy]);

  const canGoBack = place.skipped.length > 0;
  return {
    taken,
    problem,
    canGoBack,
    skip: () => review && move(undefined, [...place.skipped, review.id]),
    back: () => canGoBack && move(place.skipped.at(-1), place.skipped.slice(0, -1)),
  };
}
