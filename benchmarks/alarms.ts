// Usage: node benchmarks/alarms.ts FOLDER [SPLITS]
// FOLDER holds labelled runs in the compact form, one for each set.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { aggregate, type Profile } from "credalgraph/core";
import { type Alarm, calibrate, monitor, type RunRow } from "credalgraph/eval";
import { isUsable } from "../packages/core/src/internal.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";
import { median, printRows, type Row } from "./harness.ts";
import { rowsIn } from "./recorded-runs.ts";

const SPLITS = Number(process.argv[3] ?? 4);
const LIMIT = 0.1;
const HEALTHY_ROWS = 5000;
const GOOD_SPELL = 2000;
/** A swap that has not shown by then counts as never found. */
const PATIENCE = 1000;

type Random = () => number;
const pick = <T>(items: readonly T[], random: Random) =>
  items[Math.floor(random() * items.length)]!;

/** The first alarm on a stream, which ends there, and its place from 1. */
async function firstAlarm(profile: Profile, length: number, rowAt: (place: number) => RunRow) {
  let alarm: Alarm | undefined;
  function* rows() {
    for (let place = 1; place <= length && !alarm; place++) {
      yield { ...rowAt(place), id: String(place) };
    }
  }
  await monitor(rows(), { profile, onAlarm: (each) => (alarm ??= each) });
  return { alarm, place: alarm ? Number(alarm.id) : Number.POSITIVE_INFINITY };
}

/** Labels a row so that the profile's answer is wrong at exactly this rate. */
function erringAt(rate: number, row: RunRow, profile: Profile, random: Random): RunRow {
  const { leader } = aggregate(row, { profile });
  const other = row.candidates.find((candidate) => candidate !== leader);
  return { ...row, answer: random() < rate ? other! : leader! };
}

function swapped({ answer, ...row }: RunRow, member: string, other: string): RunRow {
  const report = { ...row.members.find(({ id }) => id === other)!, id: member };
  return { ...row, members: row.members.map((each) => (each.id === member ? report : each)) };
}

function asVotes(row: RunRow): RunRow {
  const members = row.members.filter(isUsable).map((report) => {
    const top = report.probabilities!.indexOf(Math.max(...report.probabilities!));
    return { ...report, probabilities: row.candidates.map((_, i) => Number(i === top)) };
  });
  return { ...row, members };
}

interface Trial {
  set: string;
  profile: Profile;
  /** The rows that `calibrate` did not see. Streams draw from them with replacement. */
  rest: RunRow[];
  random: Random;
}

async function trialsOf(sets: Map<string, RunRow[]>, cascade: boolean): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const [set, rows] of sets) {
    for (let seed = 0; seed < SPLITS; seed++) {
      const random = seededRandom(`${set} ${seed}`);
      const drawn = shuffled(rows, random).map((row) => ({ ...row, id: `${seed}/${row.id}` }));
      const size = Math.min(1000, Math.floor(rows.length / 2));
      const { profile } = await calibrate(drawn.slice(0, size), { maxError: LIMIT, cascade });
      if (profile) trials.push({ set, profile, rest: drawn.slice(size), random });
    }
  }
  return trials;
}

async function falseAlarms(work: string, trials: Trial[], rate?: number): Promise<Row> {
  const kinds: string[] = [];
  for (const { profile, rest, random } of trials) {
    const { alarm } = await firstAlarm(profile, HEALTHY_ROWS, () => {
      const row = pick(rest, random);
      return rate === undefined ? row : erringAt(rate, row, profile, random);
    });
    if (alarm) kinds.push(alarm.kind);
  }
  const share = kinds.length / trials.length;
  const shifts = kinds.filter((kind) => kind === "shift").length;
  const ours = `${kinds.length} of ${trials.length}, ${shifts} for a shift`;
  const result = `${(100 * share).toFixed(1)}%`;
  return { work, ours, baseline: "", result, target: "≤ 10%", met: share <= 0.1 };
}

async function errorDelay(work: string, trials: Trial[]): Promise<Row> {
  const delays: number[] = [];
  for (const { profile, rest, random } of trials) {
    const accepted = rest.filter((row) => aggregate(row, { profile }).status === "accept");
    const { place } = await firstAlarm(profile, GOOD_SPELL + HEALTHY_ROWS, (at) =>
      erringAt(at <= GOOD_SPELL ? 0.08 : 0.2, pick(accepted, random), profile, random),
    );
    if (place > GOOD_SPELL) delays.push(place - GOOD_SPELL);
  }
  return delayRow(work, delays, `${delays.length} of ${trials.length} had not rung before`, 200);
}

async function swapDelay(work: string, trials: Trial[], spell: number): Promise<Row> {
  const delays: number[] = [];
  let named = 0;
  for (const { profile, rest, random } of trials) {
    const member = pick(profile.members, random);
    const others = rest[0]!.members.filter(({ id }) => id !== member);
    const other = pick(others, random).id;
    const { alarm, place } = await firstAlarm(profile, spell + PATIENCE, (at) =>
      swapped(pick(rest, random), member, at <= spell ? member : other),
    );
    if (place <= spell) continue;
    delays.push(place - spell);
    named += Number(alarm?.kind === "shift" && alarm.member === member);
  }
  const found = `${delays.filter(Number.isFinite).length} of ${delays.length} found`;
  return delayRow(work, delays, `${found}, ${named} named rightly`, 300);
}

function delayRow(work: string, delays: number[], ours: string, target: number): Row {
  const delay = median(delays);
  const result = Number.isFinite(delay) ? `${Math.round(delay)} rows` : `> ${PATIENCE} rows`;
  return { work, ours, baseline: "", result, target: `≤ ${target}`, met: delay <= target };
}

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder of recorded runs.");
const sets = new Map<string, RunRow[]>();
for (const name of readdirSync(folder).filter((each) => each.endsWith(".jsonl"))) {
  sets.set(basename(name, ".jsonl"), await rowsIn(join(folder, name)));
}
const plain = await trialsOf(sets, false);
const cascades = await trialsOf(sets, true);
const votes = await trialsOf(
  new Map([...sets].map(([set, rows]) => [set, rows.map(asVotes)])),
  false,
);
const ofFormat1 = plain.map(({ profile: { usualReports, ...profile }, ...trial }) => {
  return { ...trial, profile };
});
console.log(`Certified: ${[...new Set(plain.map(({ set }) => set))].join(", ")}`);
printRows([
  await falseAlarms("Healthy streams, with their own labels", plain),
  await falseAlarms("Healthy cascades, erring at exactly the limit", cascades, LIMIT),
  await errorDelay("Error from 8% to 20% after 2,000 good labels", plain),
  await swapDelay("A swap from the first row", plain, 0),
  await swapDelay("A swap after 1,000 good rows", plain, 1000),
  await swapDelay("The same, with a profile of format 1", ofFormat1, 1000),
  await swapDelay("A swap in a cascade, with every row audited", cascades, 0),
  await swapDelay("A swap among plain votes, from the first row", votes, 0),
]);
