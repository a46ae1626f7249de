import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { calibrate } from "../calibrate/calibrate.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { headline } from "./headline.ts";
import { htmlReport } from "./report.ts";

it("draws both curves and the worst mistake, with its question as text", async () => {
  const image = { type: "image_url", image_url: { url: "https://example.com/a.png?sig=secret" } };
  const question = [
    { role: "user", content: [{ type: "text", text: "Is <b> bold?" }, image] },
    { role: "assistant", content: [], tool_calls: [{ name: "pay", args: { card: "secret" } }] },
  ];
  const rows = [
    ...simulatedRows(200, { a: 1, b: 1 }),
    yesRow("worst", { a: 0, b: 0 }, { question }),
  ];
  const { document } = parseHTML(await htmlReport(await evaluate(rows)));
  const figures = [...document.querySelectorAll("section > figure")];
  const titles = figures.map((figure) => figure.querySelector("h3").textContent);
  expect(titles.slice(0, 3)).toEqual(["Risk against coverage", "Reliability", "Is <b> bold?"]);
  // The gate, the vote, the average and the best member.
  expect(figures[0].querySelectorAll('.wide [aria-label="line"] path')).toHaveLength(4);
  expect(figures[2].textContent).toContain("yes ✓");
});

it("shows no broken figure when every member failed", async () => {
  const html = await htmlReport(await evaluate([yesRow(1, { a: null, b: null })]));
  expect(html).toContain("accepted 0 of 1 row");
  expect(html).not.toMatch(/NaN|undefined|null/);
});

it("draws a run of one row with no warning from the plotting library", async () => {
  expect(await htmlReport(await evaluate([yesRow(1, { a: 0.9, b: 0.8 })]))).not.toContain("⚠");
});

const SKILLS = { strong: 1.4, good: 0.9, weak: 0.2 };
const PRICES = { strong: 0.004, good: 0.001, weak: 0.001 };
const priced = (seed) =>
  simulatedRows(500, SKILLS, { seed }).map((row) => ({
    ...row,
    members: row.members.map((each) => ({
      ...each,
      usage: { calls: 1, inputTokens: 1, outputTokens: 1, cost: PRICES[each.id] },
    })),
  }));
const [past, fresh] = [priced(0), priced(1)];
const pageOf = async (evaluation) => parseHTML(await htmlReport(evaluation)).document;
const textsOf = (parent, selector) =>
  [...parent.querySelectorAll(selector)].map((each) => each.textContent);

it("opens a cascade's report with the fair comparison, the bill, the promise and the weakness", async () => {
  const { profile } = await calibrate(past, { maxError: 0.06, cascade: true });
  const evaluation = await evaluate(fresh, { profile });
  const page = await pageOf(evaluation);
  expect(textsOf(page, "main > p")).toEqual(headline(evaluation));
  expect(headline(evaluation).slice(1)).toEqual(
    [
      /^At equal coverage .* the vote's .* The gate is better, by more than chance/,
      /^The gate costs [\d.]+ for 1,000 rows, which is [\d.]+% of the 6.00 for a vote/,
      /^The profile promises at most 6% error/,
      /^It goes wrong most by answering "(yes|no)"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(textsOf(page, "section:last-child p").at(-1)).toMatch(/^The gate's limits/);
  expect(textsOf(page, "h3")).toContain("What calibrate compared");

  // What calibrate measured was another policy.
  for (const other of [{ costs: { wrong: 20, abstain: 1 } }, { gate: { minLower: 0.99 } }]) {
    const { cascade, limits } = await evaluate(fresh, { profile, ...other });
    expect([cascade.comparison, limits]).toEqual([null, undefined]);
  }
});

it("sets no bill beside the vote's where the run skipped members", async () => {
  const { profile } = await calibrate(past, { maxError: 0.06, cascade: true });
  const skipped = { id: "weak", status: "skipped", reason: "early-stop" };
  const rows = fresh.map((row, i) =>
    i % 2 ? row : { ...row, members: row.members.with(2, skipped) },
  );
  for (const options of [{}, { profile }]) {
    const bill = headline(await evaluate(rows, options))[2];
    expect(bill).toMatch(/^The gate costs [\d.]+ for 1,000 rows\.$/);
  }
});

it.for([
  [3, "yes", "no", /cannot tell them apart \(too few errors/],
  [30, "yes", "no", /your baseline's 100.0%. The gate is better/],
  [30, "no", "no", /your baseline's 0.0%. The gate is worse/],
  [30, "yes", "yes", /cannot tell them apart \(95% interval/],
])("compares %i rows of %s with a baseline of %s", async ([length, answer, baseline, said]) => {
  const rows = Array.from({ length }, (_, i) => yesRow(i, { a: 1, b: 1 }, { answer, baseline }));
  expect(headline(await evaluate(rows))[1]).toMatch(said);
});

it("holds each answer to its own limit, by the answer that was given", async () => {
  const { profile } = await calibrate(past, { maxError: { yes: 0.05, no: 0.3 } });
  const sure = (yes) => ({ strong: yes, good: yes, weak: yes });
  // A tenth of the rows whose right answer is "yes" are missed, yet no accepted "yes" is wrong.
  const rows = Array.from({ length: 100 }, (_, i) =>
    yesRow(i, sure(i < 45 ? 0.99 : 0.01), { answer: i < 50 ? "yes" : "no" }),
  );
  const evaluation = await evaluate(rows, { profile });
  expect(headline(evaluation).join(" ")).toContain("keeps that promise on the labelled rows");
  const page = await pageOf(evaluation);
  expect(textsOf(page, '[data-column="Limit"] ~ td')).toEqual(["9.1%", "55", "0.0%", "45"]);
  expect(textsOf(page, "section:last-child p").at(-1)).toMatch(/minLower 0\.\d+ for "yes"/);

  const withWrong = async (count) => {
    const changed = rows.map((row, i) => (i < count ? { ...row, answer: "no" } : row));
    return headline(await evaluate(changed, { profile })).join(" ");
  };
  expect(await withWrong(3)).toContain('5% for accepted "yes" answers, at 6.7%, which may be');
  expect(await withWrong(18)).toContain('5% for accepted "yes" answers, at 40.0%.');
});

it("presents no score as a probability", async () => {
  const { profile } = await calibrate(past, { coverage: 0.9 });
  const evaluation = await evaluate(fresh, { profile });
  expect(evaluation.systems[0]).toMatchObject({ ece: null, reliability: [] });
  const page = await pageOf(evaluation);
  const [risk, reliability, mistake] = page.querySelectorAll("section > figure");
  expect(risk.querySelectorAll('.wide [aria-label="line"] path')).toHaveLength(4);
  expect(reliability.textContent).not.toContain("Credal gate");
  expect(mistake.textContent).toContain("with a score of");
  expect(mistake.textContent).not.toMatch(/likely|Probability/);
});

it("draws every figure again at a phone's width", async () => {
  const page = await pageOf(await evaluate(fresh));
  const widths = (name) =>
    [...page.querySelectorAll(`.${name} svg[text-anchor]`)].map((svg) => svg.getAttribute("width"));
  expect(widths("narrow")).toEqual(widths("wide").map(() => "358"));
  expect(widths("narrow").length).toBeGreaterThan(1);
});
