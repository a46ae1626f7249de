import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import panel from "../../../packages/server/test/panel.ts";
import { PROFILE, watchedPanel } from "../../../packages/server/test/serve.ts";
import { ask, expectAccessible, expectNotice, hasChromium, open, PHONE, sees } from "./browser.ts";

const MARKUP = `<img src=x onerror="throw 1"><script>throw 2</script>`;

describe.skipIf(!hasChromium)("the page", () => {
  test("draws a verdict, and decides it again offline as the thresholds move", async () => {
    const { page } = await open();
    await page.goto("/");
    await ask(page, "split");
    await sees(page, 'Abstained: ada gives "yes" 90% and bo only 30%');
    await page.locator(".plot svg").waitFor();
    expect(await page.locator(".plot title").allTextContents()).toEqual(
      expect.arrayContaining(["yes: 0.300 to 0.900", "ada: 0.900", "bo: 0.700"]),
    );
    await expectAccessible(page);

    await sees(page, "maximum mean imprecision");
    await page.reload();
    await sees(page, "over the limit of 0.30");
    expect(await page.getByRole("textbox", { name: "Question" }).inputValue()).toBe("split");

    await page.context().setOffline(true);
    await page.getByRole("slider", { name: "Abstain above" }).fill("0.6");
    await sees(page, '"yes" leads, but may be only 30% likely');
    await page.getByRole("slider", { name: "Accept from" }).fill("0.3");
    await sees(page, 'Accepted "yes"');
    await page.getByRole("button", { name: "Reset" }).click();
    await sees(page, "over the limit of 0.30");
    await ask(page, "sure");
    await expectNotice(page, "The server cannot be reached");
  });

  test("shows what each action costs, and decides again by the same costs", async () => {
    const costs = { wrong: { yes: 50, no: 2 }, abstain: 3 };
    const { page } = await open({ panel: { ...panel, costs } });
    await page.goto("/");
    await ask(page, "split");
    await sees(page, "5 – 35");
    await sees(page, 'To answer "no" has an expected cost of up to 1.8, and to abstain 3');
    await expectAccessible(page);
    expect(await page.getByRole("slider", { name: "Accept from" }).count()).toBe(0);
    await page.getByRole("slider", { name: "Abstain above" }).fill("0.6");
    await sees(page, 'Accepted "no": it has an expected cost of up to 1.8, against 3');
  });

  test("shows markup as text, explains errors, and fits a phone in the dark", async () => {
    const { page } = await open({}, { ...PHONE, colorScheme: "dark" });
    await page.goto("/");
    await ask(page, "sure", ["same", "same"]);
    await expectNotice(page, '"same"');
    await ask(page, `broken ${MARKUP}`, [MARKUP, "long".repeat(50), `${"long".repeat(40)} end`]);
    await sees(page, "<b>out of order</b>");
    await page.getByRole("rowheader", { name: MARKUP }).waitFor();
    const ticks = page.locator('.plot [aria-label="y-axis tick label"] text');
    await ticks.first().waitFor();
    expect(new Set(await ticks.allTextContents()).size).toBe(3);
    await expectAccessible(page);

    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, `broken ${MARKUP}`);
    expect(await page.locator("main img, main script").count()).toBe(0);
    await expectAccessible(page);
  });

  test("works through the queue by keyboard, and yields to an earlier answer", async () => {
    const { page, api } = await open();
    const ids = [];
    for (const name of ["A", "B", "C"]) ids.push((await api.ask(`split ${name}`)).reviewId);
    const press = async (keys: string[], then: string) => {
      for (const key of keys) await page.keyboard.press(key);
      await sees(page, then);
    };
    await page.goto("/#review");
    await sees(page, "split A");
    await press(["Enter", "2", "j"], "split B");
    await press(["k"], "split A");
    expect(await page.getByRole("radio", { name: "no" }).isChecked()).toBe(true);
    await press(["j"], "2 of 3 waiting");
    await page.keyboard.press("1");
    await page.getByRole("link", { name: "Ask" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "split B");
    await press(["Enter"], "split C");
    await press(["u"], "2 of 3 waiting");
    await press(["1", "2", "Enter"], "2 of 2 waiting");
    await api.post(`/v1/reviews/${ids[2]}`, { answer: "no" });
    await press(["1", "Enter"], "split A");
    await expectNotice(page, '"yes" for "split C" was not saved. It was answered "no"');
    await press(["1", "Enter"], "Nothing waits for review");

    const outcomes = await Promise.all(ids.map((id) => api.get(`/v1/reviews/${id}`)));
    expect(outcomes.map(({ body }) => body.answer)).toEqual(["yes", "no", "no"]);
    await api.ask([{ role: "user", content: "vague D" }]);
    await sees(page, "vague D");
  });

  test("asks for the key, audits blind, and sets the audited error beside the certified", async () => {
    const certified = { ...panel, profile: PROFILE };
    const { page } = await open({ apiKey: "right-key", audit: 1, panel: certified });
    await page.goto("/");
    await page.getByLabel("API key").fill("wrong-këy");
    await page.keyboard.press("Enter");
    await expectNotice(page, "That is not the server's key");
    await expectAccessible(page);
    await page.getByLabel("API key").fill("right-key");
    await page.keyboard.press("Enter");
    await ask(page, "sure");
    await sees(page, "promises at most 5% error among accepted answers, with 95% confidence");
    await page.getByRole("slider", { name: "Accept from" }).fill("0.5");
    await sees(page, "certificate is void: it holds for minLower 0.8, not 0.5");

    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "1 of 1 waiting");
    expect(await page.locator(".review").textContent()).not.toContain("Accepted");
    await page.keyboard.press("v");
    await sees(page, 'Accepted "yes"');
    await expectAccessible(page);
    await page.keyboard.press("2");
    await page.keyboard.press("Enter");
    await sees(page, "1 wrong of 1");
    expect(await page.locator(".figures b").allTextContents()).toEqual(["100.0%", "≤ 5%"]);

    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download 1 labelled row" }).click();
    const row = JSON.parse(await text(await (await saving).createReadStream()));
    expect(row).toMatchObject({ version: 1, question: "sure", answer: "no" });
  });

  test("of another site gets nothing done on the server", async () => {
    const { calls, panel } = watchedPanel();
    const { page, api } = await open({ panel });
    const site = createServer((_, response) => response.end("Another site")).listen(0, "127.0.0.1");
    onTestFinished(() => void site.close());
    await once(site, "listening");
    const tab = await page.context().newPage();
    await tab.goto(`http://127.0.0.1:${site.address().port}`);
    await tab.evaluate(async (url) => {
      const headers = { "content-type": "application/json" };
      const request = { method: "POST", headers, body: '{"question":"sure"}' };
      await Promise.allSettled([fetch(url, request), fetch(url, { ...request, mode: "no-cors" })]);
    }, `${api.url}/v1/verdicts`);
    expect(calls).toEqual([]);
    expect((await api.get("/metrics")).text).toContain('route="/v1/verdicts",status="403"} 1');
  });
});
