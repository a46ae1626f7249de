import { describe, expect, test } from "vitest";
import panel from "../../../packages/server/test/panel.ts";
import { PROFILE } from "../../../packages/server/test/serve.ts";
import { DESKTOP, expectAccessible, expectInView, hasChromium, open, PHONE } from "./browser.ts";

describe.skipIf(!hasChromium).for([DESKTOP, PHONE])("alarms at $viewport.width px", (device) => {
  test("show in view with what to do, and that on the error follows an undo", async () => {
    const usualReports = [
      { member: "bo", group: "accepted", feature: "confidence", counts: { 5: 500 } },
    ];
    const options = { audit: 1, panel: { ...panel, profile: { ...PROFILE, usualReports } } };
    const { page, api } = await open(options, device);
    const ids = [];
    for (let n = 0; n < 12; n++) ids.push((await api.ask(`sure ${n}`)).reviewId);
    for (const id of ids.slice(0, 4)) await api.put(`/v1/reviews/${id}`, { answer: "no" });
    await page.goto("/#review");
    const shift = page.getByText("Alarm: Reports have shifted (bo)");
    const error = page.getByText("Alarm: Too many errors");
    await expectInView(shift);
    expect(await error.count()).toBe(0);

    await page.getByRole("radio", { name: "no" }).check();
    await page.getByRole("button", { name: "Save answer" }).click();
    await expectInView(error);
    await error.click();
    await expectInView(page.getByText("5 of 5 accepted answers were wrong"));
    await expectAccessible(page);
    await page.getByRole("button", { name: "Undo" }).click();
    await error.waitFor({ state: "detached" });
  });
});
