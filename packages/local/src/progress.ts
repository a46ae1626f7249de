import cliProgress, { type GenericFormatter, MultiBar, Presets } from "cli-progress";

const PLAIN_LINE_INTERVAL_MS = 10_000;

export type Progress = ReturnType<typeof startProgress>;
type Work<T> = (setDone: (done: number) => void) => Promise<T>;

/** Models are fetched side by side, even during a batch, so all bars share one area of the terminal. */
let terminal: { bars: MultiBar; open: number } | undefined;

/** Says something on stderr, above any bars. */
export function announce(message: string): void {
  if (terminal) terminal.bars.log(`${message}\n`);
  else process.stderr.write(`${message}\n`);
}

/** A bar on stderr with the rate and the time left. Off a terminal, a plain line now and then. */
export function startProgress(total: number, unit: string) {
  const startedAt = performance.now();
  const state = { done: 0, detail: "" };
  const describe = () => {
    const rate = state.done / ((performance.now() - startedAt) / 1000);
    const pace = rate > 0 ? [perTime(rate), `${timeSpan((total - state.done) / rate)} left`] : [];
    return [`${state.done}/${total} ${unit}`, ...pace, state.detail].filter(Boolean).join(" · ");
  };
  const canDraw = process.stderr.isTTY && process.env.TERM !== "dumb";
  const stop = canDraw ? drawBar(() => state.done / (total || 1), describe) : printLines(describe);
  /** `detail` follows the rate and the time left. It must be safe to print. */
  const update = (done: number, detail = "") => void Object.assign(state, { done, detail });
  return { update, stop };
}

/** Announces `work`, and shows its progress if its size is known. */
export async function withProgress<T>(label: string, total: number, unit: string, work: Work<T>) {
  announce(total > 0 ? `${label} (${total} ${unit})` : label);
  const progress = total > 0 ? startProgress(total, unit) : undefined;
  return work((done) => progress?.update(done, label)).finally(progress?.stop);
}

export function withBytesProgress<T>(label: string, bytes: number, work: Work<T>): Promise<T> {
  const megabytes = (count: number) => Math.ceil(count / 1e6);
  return withProgress(label, megabytes(bytes), "MB", (setDone) =>
    work((done) => setDone(megabytes(done))),
  );
}

function drawBar(share: () => number, describe: () => string): () => void {
  // `linewrap` cuts long lines, where the default would switch off the terminal's wrapping.
  const style = { barsize: 20, clearOnComplete: true, forceRedraw: true, linewrap: true };
  terminal ??= { open: 0, bars: new MultiBar(style, Presets.shades_classic) };
  const area = terminal;
  const format: GenericFormatter = (options) =>
    `${cliProgress.Format.BarFormat(share(), options)} ${describe()}`;
  const bar = area.bars.create(1, 0, {}, { format });
  area.open++;
  return () => {
    area.bars.remove(bar);
    if (--area.open > 0) return;
    area.bars.stop();
    terminal = undefined;
  };
}

function printLines(describe: () => string): () => void {
  const timer = setInterval(() => announce(describe()), PLAIN_LINE_INTERVAL_MS).unref();
  return () => clearInterval(timer);
}

function perTime(perSecond: number): string {
  return perSecond >= 1 ? `${perSecond.toFixed(1)}/s` : `${(perSecond * 60).toFixed(1)}/min`;
}

function timeSpan(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
