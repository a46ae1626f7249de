import { expect, test } from "vitest";
import { INVOICE_JSON, reading, VALUE } from "../../../packages/agents/test/records.ts";
import { expectAccessible, expectNotice, hasChromium, open, PHONE, sees } from "./browser.ts";

test.skipIf(!hasChromium)("a reviewer fills in a record's unsure field", async () => {
  const members = { a: reading(), b: reading({ total: 99 }) };
  const { page, api } = await open({ panel: { members } }, PHONE);
  const sent = { question: "<b>An invoice</b>", schema: INVOICE_JSON };
  const { reviewId } = (await api.post("/v1/verdicts", sent)).body;
  await page.goto("/#review");

  await sees(page, 'unsure of "total"');
  await page.locator("summary", { hasText: "total:" }).click();
  await sees(page, "MMI 1.00");
  await expectAccessible(page);
  const save = page.getByRole("button", { name: "Save answer" });
  expect(await save.isDisabled()).toBe(true);
  expect(await page.getByLabel("vendor.name").inputValue()).toBe("Acme Ltd");
  await page.getByLabel("total unsure").fill("120.50");
  await save.click();
  await expectNotice(page, "Saved", "status");
  expect(JSON.parse((await api.get(`/v1/reviews/${reviewId}`)).body.answer)).toEqual(VALUE);

  await page.goto("/#answered");
  await page.getByRole("button", { name: /An invoice/ }).click();
  expect(await page.getByLabel("total unsure").inputValue()).toBe("120.5");
});
