import type { Page } from "playwright-core";
import { describe, expect, test, vi } from "vitest";
import { CASCADE, cascadeOptions } from "../../../packages/agents/test/cascade.ts";
import panel from "../../../packages/server/test/panel.ts";
import { PROFILE } from "../../../packages/server/test/serve.ts";
import {
  ask,
  button,
  expectAccessible,
  expectNotice,
  hasChromium,
  open,
  PHONE,
  save,
  sees,
} from "./browser.ts";

async function askSample(page: Page, kind: string) {
  await page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
  await button(page, "Use a sample").click();
  await button(page, "Ask the panel").click();
}

const shown = (page: Page) => page.getByRole("region", { name: "Verdict" });
const stages = (page: Page) => () => page.locator(".stages li").allTextContents();
const choose = (page: Page, name: string) =>
  page.getByRole("combobox", { name: "Panel" }).selectOption(name);

describe.skipIf(!hasChromium)("asking", () => {
  test("takes a choice, a check, a score and a comparison, each from its sample", async () => {
    const { page } = await open();
    await page.goto("/");
    for (const [kind, subject, leader] of [
      ["Choice", "My mug came cracked", "refund"],
      ["Check", "Sydney", "correct"],
      ["Score", "On a scale from 1 to 5", "fail"],
      ["Comparison", "It reflects the sea", "tie"],
    ]) {
      await askSample(page, kind);
      await shown(page).getByText(subject).waitFor();
      await page.getByRole("rowheader", { name: leader, exact: true }).waitFor();
    }
    await sees(page, "The panel has no profile, so no error rate is promised");
    await expectAccessible(page);
  });

  test("takes a record, and shows what is unsure and what nobody checked", async () => {
    const reading = (total: number) => () => ({
      vendor: "Acme Ltd",
      total,
      lines: [{ item: "mug", quantity: 2 }],
    });
    const { page } = await open({ panel: { members: { ada: reading(41.5), bo: reading(14.5) } } });
    await page.goto("/");
    await askSample(page, "Record");
    await sees(page, 'unsure of "total"');
    await sees(page, "lines[mug].quantity: 2");
    await page.getByLabel("Unchecked fields").fill("vendor");
    await button(page, "Ask the panel").click();
    await page.locator("summary", { hasText: "vendor unchecked" }).click();
    await sees(page, "From ada alone");
    await expectAccessible(page);
    await page.getByLabel("JSON Schema").fill("{");
    await button(page, "Ask the panel").click();
    await expectNotice(page, "The schema is not JSON");
  });

  test("marks a text's claims in place, and decides them again", async () => {
    const { page } = await open({
      panel: {
        members: { ada: () => [0.98, 0.3], bo: () => [0.95, 0.1] },
        gate: { minLower: 0.9 },
      },
    });
    await page.goto("/");
    await askSample(page, "Claims");
    const text = () => page.locator(".passage").textContent();
    expect(await text()).toBe(
      "You can return it within 30 days. supported Postage is free. unsure",
    );
    await page.getByRole("slider", { name: "Accept from" }).fill("0.6");
    await expect.poll(text).toMatch(/free. unsupported$/);
    await expectAccessible(page);
  });

  test("sends a file, which a reviewer can save", async () => {
    const { page } = await open();
    await page.goto("/");
    const file = { name: "a.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4") };
    await page.getByLabel("Images or files").setInputFiles(file);
    await ask(page, "split");
    await sees(page, "sent to the review queue");
    await page.getByRole("link", { name: "Review" }).click();
    const saving = page.waitForEvent("download");
    await page.locator(".review").getByRole("link", { name: "a.pdf" }).click();
    expect(Buffer.concat(await (await (await saving).createReadStream()).toArray())).toEqual(
      file.buffer,
    );
  });

  test("a slow verdict or save stays with its panel and its question", async () => {
    const { page } = await open({ panels: { other: panel } });
    let release = () => {};
    const hold = (url: RegExp) =>
      page.route(
        url,
        async (route) => {
          const response = await route.fetch();
          await vi.waitUntil(() => page.url().endsWith("other"), 10_000);
          await route.fulfill({ response });
          release();
        },
        { times: 1 },
      );
    const switchAndWait = async () => {
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      await choose(page, "other");
      await released;
    };
    await page.goto("/");
    await hold(/verdicts$/);
    await ask(page, "split one");
    await page.getByRole("textbox", { name: "Question" }).fill("Another draft");
    await switchAndWait();
    expect(await shown(page).textContent()).toContain("Your question goes to");
    await choose(page, "default");
    await shown(page).getByText("split one").waitFor();

    await page.getByRole("link", { name: "Review" }).click();
    await hold(/reviews\/[\da-f-]{36}$/);
    await save(page, "no");
    await switchAndWait();
    await sees(page, "Nothing waits");
    expect(await button(page, "Undo").count()).toBe(0);
    await choose(page, "default");
    await button(page, "Undo").click();
    await sees(page, "1 of 1 waiting");
  });

  test("says what a profile's numbers mean, and what its limit is for the answer", async () => {
    const sharp = { ...PROFILE, version: 2, pool: { floor: 0.01, refits: [{ weights: [1, 1] }] } };
    const certificate = { ...PROFILE.certificate, byAnswer: { yes: 0.01, no: 0.05 } };
    const panels = {
      scores: { ...panel, profile: { ...sharp, certificate: null, uncalibrated: true } },
    };
    const { page } = await open({
      panel: { ...panel, profile: { ...sharp, certificate } },
      panels,
    });
    await page.goto("/");
    await ask(page, "sure");
    await sees(page, '"yes" may be wrong at most 1% of the times');
    await sees(page, "they can lie outside the members' own marks");
    await choose(page, "scores");
    await ask(page, "sure");
    await sees(page, "Its scores rank questions, and are no probabilities");
    await sees(page, "the lower and the upper score of any set");
    expect(await shown(page).textContent()).not.toMatch(/(lower|upper) probability|likel/);
    expect(await page.locator("tbody td").first().textContent()).toMatch(/^0\.99\d – 0\.99\d$/);
    await expectAccessible(page);
  });
});

describe.skipIf(!hasChromium)("a cascade", () => {
  test("shows where it stopped, and whom other thresholds would have asked", async () => {
    const { page } = await open({ panel: cascadeOptions() }, PHONE);
    await page.goto("/");
    await ask(page, "easy");
    await sees(page, "was not needed");
    expect(await stages(page)()).toEqual(["Stage 1 smalldecided", "Stage 2 largenot needed"]);
    await page.getByRole("slider", { name: "Accept from" }).fill("0.99");
    await sees(page, "would have gone on to ask large");
    expect(await stages(page)()).toEqual([
      "Stage 1 smallleft it open",
      "Stage 2 largewould be asked",
    ]);
    expect(await shown(page).textContent()).not.toMatch(/unavailable/i);
    await expectAccessible(page);
  });

  test("tells a failed stage from one that was passed by, in Ask and in Review", async () => {
    const options = cascadeOptions();
    options.members.small.mockRejectedValue(new Error("down"));
    const reference = { member: "spare", reach: 0.1, minLower: 0.8 };
    const profile = {
      ...CASCADE,
      members: [...CASCADE.members, "spare"],
      cascade: { ...CASCADE.cascade, reference },
      certificate: { ...CASCADE.certificate, reference: "spare" },
    };
    const { page } = await open({ panel: options, panels: { copy: { ...options, profile } } });
    await page.goto("/");
    await ask(page, "easy");
    await sees(page, "was not asked, for want of an earlier report");
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "1 of 1 waiting");
    expect(await stages(page)()).toEqual(["Stage 1 smallfailed", "Stage 2 largenot asked"]);
    await page.goto("/#ask/copy");
    await ask(page, "easy");
    await sees(page, "The bars are about what spare would answer");
    expect(await stages(page)()).toEqual([
      "Stage 1 smallfailed",
      "Stage 2 largenot asked",
      "Stage 3 sparedecided",
    ]);
  });
});
