import { MultiBar, Presets } from "cli-progress";

type SetDone = (done: number) => void;
type Work<T> = (setDone: SetDone) => Promise<T>;

interface Display {
  update: SetDone;
  close(): void;
}

const PLAIN_LINE_INTERVAL_MS = 10_000;

/** Models are fetched side by side, so their bars share one area of the terminal. */
let terminal: { bars: MultiBar; open: number } | undefined;

/** Says something on stderr, above any bars. */
export function announce(message: string): void {
  if (terminal) terminal.bars.log(`${message}\n`);
  else process.stderr.write(`${message}\n`);
}

/** Runs `work` on a file, under a bar on a terminal, and with an occasional plain line elsewhere. */
export function withProgress<T>(label: string, totalBytes: number, work: Work<T>): Promise<T> {
  const size = totalBytes > 0 ? ` (${Math.max(1, Math.round(totalBytes / 1e6))} MB)` : "";
  return withCount(label, totalBytes, work, label + size);
}

/** The same for work in any unit. */
export async function withCount<T>(
  label: string,
  total: number,
  work: Work<T>,
  heading = label,
): Promise<T> {
  announce(heading);
  if (total === 0) return work(() => {});
  const canDraw = process.stderr.isTTY && process.env.TERM !== "dumb";
  const display = (canDraw ? drawBar : printLines)(label, total);
  try {
    return await work(display.update);
  } finally {
    display.close();
  }
}

function drawBar(label: string, total: number): Display {
  terminal ??= {
    open: 0,
    bars: new MultiBar(
      {
        format: "{bar} {percentage}% {eta_formatted} left · {label}",
        barsize: 14,
        etaBuffer: 2000,
        autopadding: true,
        clearOnComplete: true,
        forceRedraw: true,
        // Cuts long lines, where the default would switch off the terminal's wrapping.
        linewrap: true,
      },
      Presets.shades_classic,
    ),
  };
  const area = terminal;
  const bar = area.bars.create(total, 0, { label });
  area.open++;
  return {
    update: (bytes) => bar.update(bytes),
    close() {
      area.bars.remove(bar);
      if (--area.open > 0) return;
      area.bars.stop();
      terminal = undefined;
    },
  };
}

function printLines(label: string, total: number): Display {
  let done = 0;
  const print = () => announce(`${label}: ${Math.floor((100 * done) / total)}%`);
  const timer = setInterval(print, PLAIN_LINE_INTERVAL_MS);
  return {
    update(bytes) {
      done = bytes;
    },
    close: () => clearInterval(timer),
  };
}
