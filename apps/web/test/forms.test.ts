import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../../packages/eval/src/index.ts";
import panel from "../../../packages/server/test/panel.ts";
import {
  button,
  expectAccessible,
  expectNotice,
  hasChromium,
  open,
  PHONE,
  sees,
} from "./browser.ts";
import { DESK, LAMP, ORDER, ORDER_PANEL, ORDERED } from "./order.ts";

describe.skipIf(!hasChromium)("reviewing", () => {
  test("a record asks only for what is unsure, refuses at the field, and stores typed values", async () => {
    const { page, api } = await open({ panel: ORDER_PANEL }, PHONE);
    const { reviewId } = (await api.post("/v1/verdicts", ORDER)).body;
    const stored = async () => (await api.get(`/v1/reviews/${reviewId}`)).body.value;
    const field = (path: string) => page.locator(`[data-path="${path}"]`);
    async function expectRefused(path: string, problem: string) {
      await button(page, "Save answer").click();
      await page.locator("form .problem", { hasText: problem }).waitFor();
      await expect.poll(() => page.locator(":focus").getAttribute("data-path")).toBe(path);
    }
    await page.goto("/#review");
    await sees(page, "5 other fields, filled in by the panel");
    expect(await field("paid").isVisible()).toBe(false);
    expect(await field("lines.0.quantity").isVisible()).toBe(false);
    await expectAccessible(page);

    await expectRefused("total", "Give its value");
    await button(page, "not stated").click();
    await expectRefused("lines.1", "Keep this item, or remove it");
    await button(page, "Keep item 2").click();
    await button(page, "Add to lines").click();
    await field("lines.2.sku").fill("c9");
    await field("lines.2.quantity").fill("2.5");
    await expectRefused("lines.2.sku", "pattern");
    await field("lines.2.sku").fill("C-9");
    await expectRefused("lines.2.quantity", "int");
    await field("lines.2.quantity").fill("0");
    await expectRefused("lines.2.quantity", ">=1");
    await field("lines.2.quantity").fill("3");
    await page.getByText("5 other fields").click();
    await field("vendor.address").fill("1 High St\nLeeds\nUK");
    await field("note").fill("not stated");
    await button(page, "Add to tags").click();
    await field("tags.1").selectOption("gift");
    await expectAccessible(page);
    await button(page, "Save answer").click();
    await expectNotice(page, "Saved the record", "status");
    const { note, ...kept } = ORDERED;
    const lines = [DESK, LAMP, { sku: "C-9", quantity: 3 }];
    const vendor = { address: "1 High St\nLeeds\nUK" };
    const saved = { ...kept, total: null, vendor, lines, tags: ["urgent", "gift"] };
    expect(await stored()).toEqual(saved);

    await page.goto("/#answered");
    await page.getByRole("button", { name: /An order/ }).click();
    await page.getByText("1. A-7").click();
    await button(page, "Remove item 1").click();
    await button(page, "Save correction").click();
    await expect.poll(stored).toEqual({ ...saved, lines: lines.slice(1) });
    await button(page, "Undo").click();
    await expect.poll(stored).toEqual(saved);
  });

  test("an audited record starts blank, and each kind downloads as a run that eval reads", async () => {
    const either = (id: "ada" | "bo") => (asked) =>
      asked.question === "sure" ? panel.members[id](asked) : ORDER_PANEL.members.ada();
    const mixed = { ...panel, members: { ada: either("ada"), bo: either("bo") }, audit: 1 };
    const { page, api } = await open({ panels: { shop: mixed } });
    const root = "/v1/panels/shop";
    const question = { question: "sure" };
    for (const [sent, answer] of [
      [ORDER, ORDERED],
      [question, "yes"],
      [question, "no"],
    ]) {
      const { reviewId } = (await api.post(`${root}/verdicts`, sent)).body;
      await api.put(`${root}/reviews/${reviewId}`, { answer });
    }
    await api.post(`${root}/verdicts`, ORDER);
    await page.goto("/#review/shop");
    await sees(page, "1 of 1 waiting");
    expect(await page.locator("form").textContent()).not.toMatch(/unsure|A-7/);
    expect(await page.getByLabel("total").inputValue()).toBe("");
    await expectAccessible(page);

    for (const [kind, scored] of [
      ["questions", 2],
      ["records", 1],
    ]) {
      const saving = page.waitForEvent("download");
      await page.getByRole("button", { name: `of ${kind}` }).click();
      const file = await saving;
      expect(file.suggestedFilename()).toMatch(new RegExp(`^shop-audit-${kind}.*\\.jsonl$`));
      const lines = (await text(await file.createReadStream())).trim().split("\n");
      expect((await evaluate(lines.map((line) => JSON.parse(line)))).rows.scored).toBe(scored);
    }
    expect(await api.rows(`${root}/reviews/run?panel=current`)).toHaveLength(2);
    expect(await api.rows(`${root}/reviews/run`)).toHaveLength(3);
  });

  test("a record that no member reported on can still be filled in", async () => {
    const down = () => Promise.reject(new Error("down"));
    const { page, api } = await open({ panel: { members: { a: down, b: down }, maxAttempts: 1 } });
    await api.post("/v1/verdicts", ORDER);
    await page.goto("/#review");
    await sees(page, "too few members reported");
    expect(await page.locator('[data-path="weight"]').inputValue()).toBe("");
    await sees(page, "Add to lines");
  });

  test("an unsure claim stands beside its sources", async () => {
    const members = { ada: () => [null, 1, 0.9], bo: () => [null, 1, 0.1] };
    const { page, api } = await open({ panel: { members } });
    const ground = {
      text: "Hello! The mug is red. It is big.",
      sources: ["We sell one mug, in red.", "It holds 80 ml."],
    };
    const { reviewId } = (await api.post("/v1/verdicts", { ground })).body;
    await page.goto("/#review");
    await sees(page, "It holds 80 ml.");
    expect(await page.getByRole("radio").count()).toBe(2);
    expect(await button(page, "Save answer").isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.getByRole("radio", { name: "Unsupported" }).check();
    await button(page, "Save answer").click();
    await expectNotice(page, 'Saved "unsupported: 3" for "Hello!', "status");
    expect((await api.get(`/v1/reviews/${reviewId}`)).body.answer).toBe("unsupported: 3");
  });

  test("a guarded call shows its policy", async () => {
    const instructions = "Refund at most 50 without a manager.";
    const { page, api } = await open({
      panel: { ...panel, candidates: ["allow", "deny"], instructions },
    });
    const call = { name: "refund", arguments: '{"amount":80}' };
    await api.ask([
      { role: "user", content: "My mug split in two." },
      { role: "assistant", tool_calls: [{ id: "1", type: "function", function: call }] },
    ]);
    await page.goto("/#review");
    await sees(page, instructions);
    await sees(page, 'refund({"amount":80})');
    await expectAccessible(page);
  });
});
