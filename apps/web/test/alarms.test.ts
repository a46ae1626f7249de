import { NONE } from "@credalgraph/eval/format";
import { describe, expect, test, vi } from "vitest";
import { serve as serveModel } from "../../../packages/agents/test/hosted.ts";
import { stating } from "../../../packages/agents/test/loopback.ts";
import { clientOf } from "../../../packages/server/test/client.ts";
import panel from "../../../packages/server/test/panel.ts";
import { PROFILE } from "../../../packages/server/test/serve.ts";
import {
  ask,
  button,
  DESKTOP,
  expectAccessible,
  expectInView,
  hasChromium,
  open,
  PHONE,
  sees,
} from "./browser.ts";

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

describe.skipIf(!hasChromium)("the panels", () => {
  test("a provider's other model stops accepting, and its alarm is seen and cleared", async () => {
    vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    let model = "luna-2";
    const { url } = await serveModel((call) => ({
      text: stating({ yes: 0.95, no: 0.05 }, call),
      model,
    }));
    const members = { ...panel.members, bo: { model: "openai:gpt-6-luna", baseUrl: url } };
    const profile = { ...PROFILE, servedModels: { bo: ["luna-1"] } };
    const { page, api } = await open({ panels: { refunds: { ...panel, members, profile } } });
    await page.goto("/#ask/refunds");
    await ask(page, "sure");
    await sees(page, '"yes" is not certified');
    await sees(page, '"bo" was served by "luna-2", but the profile was fitted to "luna-1"');
    await sees(page, "Alarm: A model has changed (bo)");
    await expectAccessible(page);

    model = "luna-1";
    await ask(page, "sure");
    await sees(page, 'Accepted "yes"');
    await page.getByRole("combobox", { name: "Panel" }).selectOption("default");
    await page.getByRole("link", { name: "Panels 1 alarm" }).click();
    await sees(page, "Pin the model's version");
    await sees(page, "but not where another model answers");
    await button(page, "Clear the alarm").click();
    await page.getByText("Alarm: A model").waitFor({ state: "detached" });
    expect((await api.get("/v1/panels/refunds/alarms")).body.alarms).toEqual([]);
  });

  test("Clear leaves an alarm that rang after the page last looked", async () => {
    vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const usualReports = [
      { member: "bo", group: "accepted", feature: "confidence", counts: { 5: 500 } },
    ];
    const { page, api } = await open({
      audit: 1,
      panel: { ...panel, profile: { ...PROFILE, usualReports } },
    });
    const kinds = async () => (await api.get("/v1/alarms")).body.alarms.map(({ kind }) => kind);
    const ids = [];
    for (let n = 0; n < 12; n++) ids.push((await api.ask("sure")).reviewId);
    await page.goto("/#panels");
    await sees(page, "Alarm: Reports have shifted");
    await page.route(/overview$/, (route) => route.abort());
    for (const id of ids.slice(0, 5)) await api.put(`/v1/reviews/${id}`, { answer: "no" });
    await button(page, "Clear the alarm").click();
    await sees(page, "The alarms were not cleared. Another has rung");
    expect((await kinds()).sort()).toEqual(["error", "shift"]);

    await page.unroute(/overview$/);
    await button(page, "Clear all 2 alarms").first().click();
    await sees(page, "are cleared");
    expect(await kinds()).toEqual([]);
  });

  test("each shows its queue and its error beside its promise, with current counts", async () => {
    vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const certified = { ...panel, profile: PROFILE, audit: 1 };
    const { page, api } = await open({ panels: { triage: certified, refunds: certified } });
    const refunds = clientOf(api.url, {}, "refunds");
    const ids = [];
    for (let n = 0; n < 7; n++) ids.push((await refunds.ask("sure")).reviewId);
    for (const id of ids.slice(0, 5)) await refunds.put(`/v1/reviews/${id}`, { answer: "no" });
    await api.ask("split");
    await page.clock.install();
    await page.goto("/#panels");
    await sees(page, "5 of 5 accepted answers were wrong");
    await sees(page, "That does not hold while the alarm stands");
    const cards = page.locator(".overview section");
    expect(await cards.locator("h2, a, .figures b").allTextContents()).toEqual([
      ...["refunds", "2 waiting", "100.0%", "Lapsed"],
      ...["default", "1 waiting", NONE, NONE],
      ...["triage", "0 waiting", NONE, "≤ 5%"],
    ]);
    await expectAccessible(page);

    await refunds.put(`/v1/reviews/${ids[5]}`, { answer: "yes" });
    await page.clock.fastForward(5000);
    await sees(page, "5 of 6 accepted answers were wrong");
    expect(await refunds.ask("sure")).toMatchObject({ reason: "uncertified" });
    await button(page, "Clear the alarm").click();
    await page.getByText("Lapsed").waitFor({ state: "detached" });
    expect(await refunds.ask("sure")).toMatchObject({ status: "accept" });
  });
});
