import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distribution, names, poll } from "../../test/arbitraries.ts";
import { aggregate } from "../index.ts";
import { voidedCertificate } from "../profile/certificate.ts";
import { replayPoll } from "../schedule/steps.ts";
import { explain } from "../verdict/explain.ts";
import { DEFAULT_GATE } from "./gate.ts";

const candidates = ["refund", "reject"];
const costs = { wrong: { refund: 50, reject: 2 }, abstain: 1 };
const open = { maxMmi: 1 };
const reports = (all) =>
  all.map((probabilities, i) => ({ id: `m${i}`, status: "ok", probabilities }));
const refundAt = (...shares) => ({ candidates, members: reports(shares.map((p) => [p, 1 - p])) });
const near = (answer, lower, upper) => ({
  answer,
  lower: expect.closeTo(lower),
  upper: expect.closeTo(upper),
});

describe("the cheapest action is taken", () => {
  test("90% is not enough for an expensive answer, and 55% is for a cheap one", () => {
    const verdict = aggregate(refundAt(0.9, 0.96), { costs });
    expect(verdict).toMatchObject({ status: "abstain", reason: "low-confidence" });
    expect(verdict.expectedCosts).toEqual([
      near("refund", 2, 5),
      near("reject", 1.8, 1.92),
      near(null, 1, 1),
    ]);
    expect(explain(verdict)).toBe(
      'Abstained: the cheapest answer, "reject", has an expected cost of up to 1.92, against 1 for abstaining.',
    );
    expect(aggregate(refundAt(0.99, 0.995), { costs }).answer).toBe("refund");
    expect(explain(aggregate(refundAt(0.45, 0.4), { costs, gate: { minLower: 1 } }))).toMatch(
      /^Accepted "reject": it has an expected cost of up to 0.9, against 1 for abstaining/,
    );
  });

  test("even if it is not the likeliest", () => {
    const verdict = aggregate(refundAt(0.7, 0.8), { costs: { ...costs, abstain: 3 } });
    expect(verdict).toMatchObject({ answer: "reject", leader: "reject" });
    expect(verdict.contenders).toEqual(["reject", "refund"]);
  });

  test("a tie with abstaining abstains, however small the unit", () => {
    const tiny = { wrong: 1e-19, abstain: 1e-20 };
    expect(aggregate(refundAt(0.9, 0.9), { costs: tiny }).status).toBe("abstain");
    expect(aggregate(refundAt(0.91, 0.91), { costs: tiny }).status).toBe("accept");
  });

  test("the MMI limit, the quorum and none-of-these stand", () => {
    const cheap = { costs: { wrong: 1, abstain: 100 } };
    expect(aggregate(refundAt(0.1, 0.9), cheap).reason).toBe("disagreement");
    expect(aggregate(refundAt(0.9), cheap).reason).toBe("no-quorum");
    const members = reports([
      [0.3, 0.1, 0.6],
      [0.3, 0.1, 0.6],
    ]);
    const listed = { candidates: [...candidates, "other"], noneOfThese: "other", members };
    const wrong = { refund: { reject: 4 }, reject: 2 };
    const verdict = aggregate(listed, { costs: { wrong, abstain: 100 } });
    expect(verdict.reason).toBe("none-of-these");
    expect(verdict.expectedCosts).toEqual([
      near("refund", 2.8, 2.8),
      near("reject", 1.8, 1.8),
      near(null, 100, 100),
    ]);
  });

  test.each([
    [{ lower: [0.2, 0.6], upper: [0.4, 0.8] }, near("reject", 0.4, 0.8)],
    [{ possibility: [0.25, 1] }, near("reject", 0, 0.5)],
  ])("under %j", (stated, expected) => {
    const members = [{ id: "only", status: "ok", ...stated }];
    const verdict = aggregate({ candidates, members }, { costs });
    expect([verdict.answer, verdict.expectedCosts[1]]).toEqual(["reject", expected]);
  });
});

describe("with a profile", () => {
  const pool = (...weights) => ({ floor: 1e-9, refits: [{ weights }] });
  const profile = {
    version: 2,
    members: ["m0", "m1"],
    fingerprint: null,
    pool: pool(0.5, 0.5),
    gate: { ...DEFAULT_GATE, ...open, minLower: 0.8 },
    certificate: { maxError: 0.1, confidence: 0.9 },
    cascade: {
      stages: [
        { members: ["m0"], reach: 1, pool: { ...pool(1), margins: { down: 1, up: 1 } } },
        { members: ["m1"], reach: 0.5 },
      ],
    },
  };

  test("the certificate is void", () => {
    expect(aggregate(refundAt(0.99, 0.99), { profile }).certificate).not.toBeNull();
    expect(aggregate(refundAt(0.99, 0.99), { profile, costs }).certificate).toBeNull();
    expect(voidedCertificate({ profile, costs })).toMatch(/void.*costs/);
  });

  test.each([
    ["sure enough for minLower, but not for a payout", 0.98, 0.999, "refund", 2],
    ["sure enough for a payout", 0.999, 0.999, "refund", 1],
    ["too unsure for minLower, but enough for a refusal", 0.2, 0.2, "reject", 1],
    ["out of reach of both answers", 0.85, 0.85, null, 1],
  ])("a cascade whose first member is %s", (_, first, second, answer, stage) => {
    expect(replayPoll(refundAt(first, second), { profile, costs })).toMatchObject({
      answer,
      cascade: { stage },
    });
  });

  test("a cascade goes on while another answer could turn out cheaper", () => {
    const options = { profile, costs: { wrong: 1, abstain: 100 } };
    expect(replayPoll(refundAt(0.6, 0.1), options).answer).toBe("reject");
  });
});

test.each([
  [{ wrong: { refund: 50 }, abstain: 1 }, /leaves out the candidate "reject"/],
  [{ wrong: { ...costs.wrong, replace: 1 }, abstain: 1 }, /names "replace"/],
  [{ wrong: { refund: 1, rejet: 1 }, abstain: 1 }, /"rejet".*"reject"/],
  [{ wrong: { refund: { refund: 0 }, reject: 1 }, abstain: 1 }, /"refund"\] leaves out.*"reject"/],
  [{ wrong: { refund: -1, reject: 1 }, abstain: 1 }, /wrong\["refund"\] is -1/],
  [{ wrong: { refund: { reject: Number.NaN }, reject: 1 }, abstain: 1 }, /\["reject"\] is NaN/],
  [{ wrong: { refund: "50", reject: 1 }, abstain: 1 }, /is "50"/],
  [{ ...costs, abstain: Number.POSITIVE_INFINITY }, /abstain is Infinity/],
  [{ wrong: costs.wrong }, /abstain is missing/],
  [{ wrong: [50, 2], abstain: 1 }, /wrong is a list/],
  [{ ...costs, right: 0 }, /no setting "right"/],
  [null, /as an object/],
])("%j is refused", (faulty, message) => {
  expect(() => aggregate(refundAt(0.5, 0.5), { costs: faulty })).toThrow(
    expect.objectContaining({ code: "invalid-costs", message: expect.stringMatching(message) }),
  );
});

describe("for any costs", () => {
  const amounts = (size) => fc.array(fc.nat(30), { minLength: size, maxLength: size });
  /** A row for each answer and one for abstaining, and a column for each true answer. */
  const matrix = (size) => fc.array(amounts(size), { minLength: size + 1, maxLength: size + 1 });
  const costsOf = (rows, unit = 1) => {
    const byName = (values) => Object.fromEntries(values.map((value, i) => [`c${i}`, value]));
    const maps = rows.map((row) => byName(row.map((cost) => cost * unit)));
    return { wrong: byName(maps.slice(0, -1)), abstain: maps.at(-1) };
  };
  const staked = poll.chain((each) => fc.tuple(fc.constant(each), matrix(each.candidates.length)));

  test("the choice equals brute force over the members", () => {
    const stated = (size) => fc.array(distribution(size), { minLength: 2, maxLength: 6 });
    const cases = fc.integer({ min: 2, max: 6 }).chain((n) => fc.tuple(stated(n), matrix(n)));
    return fc.assert(
      fc.property(cases, ([members, rows]) => {
        const all = names(rows.length - 1);
        const worst = rows.map((row) =>
          Math.max(...members.map((p) => p.reduce((total, share, i) => total + share * row[i], 0))),
        );
        const cheapest = [...all, null].filter((_, i) => worst[i] < Math.min(...worst) + 1e-9);
        const verdict = aggregate(
          { candidates: all, members: reports(members) },
          { costs: costsOf(rows), gate: open },
        );
        expect(cheapest.includes(null) ? [null] : cheapest).toContain(verdict.answer);
        expect(verdict.expectedCosts.map(({ upper }) => upper)).toEqual(
          worst.map((cost) => expect.closeTo(cost, 9)),
        );
      }),
    );
  });

  test("scaling them all changes nothing", () => {
    const units = fc.constantFrom(1e-15, 0.1, 3, 1e15);
    return fc.assert(
      fc.property(staked, units, ([each, rows], unit) => {
        const [plain, scaled] = [1, unit].map((by) => {
          const { expectedCosts, ...rest } = aggregate(each, {
            costs: costsOf(rows, by),
            gate: open,
          });
          return rest;
        });
        expect(scaled).toEqual(plain);
      }),
    );
  });

  test("at the default quorum, losing a member never yields an action", () => {
    return fc.assert(
      fc.property(staked, fc.nat(), ([each, rows], pick) => {
        const at = pick % each.members.length;
        const lost = { id: "lost", status: "failed", error: { code: "timeout", message: "" } };
        const members = each.members.with(at, lost);
        const verdict = aggregate({ ...each, members }, { costs: costsOf(rows), gate: open });
        expect(verdict).toMatchObject({ status: "unavailable", answer: null });
      }),
    );
  });
});
