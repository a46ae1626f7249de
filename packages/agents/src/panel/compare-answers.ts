import { messageOf, unlessAborted } from "@credalgraph/core/helpers";
import { sameAnswer as defaultRule } from "@credalgraph/core/text";
import { type Comparer, createComparer, type SameAnswer } from "../ballot/comparer.ts";
import { withController } from "../calls/abort.ts";
import { type ResolvedPanel, warnOfFailure } from "./resolve-panel.ts";

const warnedOf = new WeakSet<SameAnswer>();

/** Compares one question's answers. All its comparisons together may take `timeoutMs`. */
export function comparerFor(panel: ResolvedPanel, signal: AbortSignal | undefined): Comparer {
  const { timeoutMs } = panel.retry;
  const { sameAnswer = defaultRule } = panel.options;
  let leftMs = timeoutMs;
  const timedOut = () => new Error(`It took over ${timeoutMs} ms. Raise timeoutMs.`);
  const inTime = (comparison: Promise<boolean>) =>
    withController(signal, async (controller) => {
      const started = performance.now();
      const timer = setTimeout(() => controller.abort(timedOut()), leftMs);
      try {
        return await unlessAborted(comparison, controller.signal);
      } finally {
        clearTimeout(timer);
        leftMs = controller.signal.aborted ? 0 : leftMs - (performance.now() - started);
      }
    });
  const compare: SameAnswer = (a, b) => {
    if (leftMs <= 0) throw timedOut();
    const isSame = sameAnswer(a, b);
    return typeof isSame === "boolean" ? isSame : inTime(Promise.resolve(isSame));
  };
  return createComparer(compare, (error) => {
    if (signal?.aborted || warnedOf.has(sameAnswer)) return;
    warnedOf.add(sameAnswer);
    const what = "sameAnswer failed, so those answers were left apart";
    warnOfFailure(panel, "same-answer-failed", what, messageOf(error));
  });
}
