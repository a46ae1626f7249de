import { describe, expect, test } from "vitest";
import { clientOf } from "../../../packages/server/test/client.ts";
import panel from "../../../packages/server/test/panel.ts";
import { anyStore, serve } from "../../../packages/server/test/serve.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectInView,
  expectNotice,
  hasChromium,
  open,
  PHONE,
  save,
  sees,
} from "./browser.ts";

const SAVING = /reviews\/[\da-f-]{36}$/;
const LOADING = /reviews\/take$/;

const DEVICES = [
  { name: "a desktop", device: DESKTOP },
  { name: "a phone", device: PHONE },
];

describe.skipIf(!hasChromium).for(DEVICES)("reviewing on $name", ({ device }) => {
  test("says in view what became of each save", async () => {
    const { page, api } = await open({}, device);
    const ids = [];
    for (const name of "ABC")
      ids.push((await api.ask(`split ${name}\n${"and so on\n".repeat(40)}`)).reviewId);
    const stored = async (n: number) => (await api.get(`/v1/reviews/${ids[n]}`)).body;
    await page.clock.install();
    await page.goto("/#review");

    await save(page, "no");
    await expectNotice(page, 'Saved "no" for "split A', "status");
    await sees(page, "1 of 2 waiting");
    await expectInView(button(page, "Save answer"));
    await button(page, "Undo").click();
    await expectNotice(page, /"split A.* is taken back/, "status");
    await sees(page, "1 of 3 waiting");

    // The answer arrives, and its response never does.
    await page.route(SAVING, (route) => void route.fetch(), { times: 1 });
    await save(page, "yes");
    await expectInView(button(page, "Saving…"));
    await page.keyboard.press("2");
    expect(await page.getByRole("radio", { name: "yes", disabled: true }).isChecked()).toBe(true);
    await expect.poll(async () => (await stored(0)).answer, { timeout: 10_000 }).toBe("yes");
    await page.clock.fastForward(10_000);
    await expectNotice(page, /"yes" for "split A.* may not be saved. The server did not answer/);

    await page.route(LOADING, (route) => route.abort());
    await button(page, "Try again").click();
    await expectNotice(page, "The next item could not be loaded");
    await expectNotice(page, 'Saved "yes" for "split A', "status");
    await page.unroute(LOADING);
    await page.clock.fastForward(3000);
    await sees(page, "split B");
    expect((await stored(0)).history.map(({ answer }) => answer)).toEqual(["no", null, "yes"]);

    const tab = await page.context().newPage();
    await tab.goto("/#review");
    await sees(tab, "split C");
    await save(tab, "no");
    await expectInView(tab.getByText("Another reviewer has this open"));
    await save(tab, "no");
    await sees(tab, "Nothing waits");
    await page.bringToFront();
    await save(page, "yes");
    await expectNotice(page, /"yes" for "split B.* was not saved. It was answered "no"/);
    await expectAccessible(page);
    await button(page, "Use mine").click();
    await expectNotice(page, 'Saved "yes" for "split B', "status");

    await page.getByRole("link", { name: "Answered" }).click();
    await sees(page, "split C");
    await page.getByRole("searchbox").fill("SPLIT c");
    await expect.poll(() => page.getByRole("article").count(), { timeout: 10_000 }).toBe(1);
    await page.getByRole("button", { name: "split C" }).click();
    await save(page, "yes", "Save correction");
    await expectNotice(page, 'Saved "yes" for "split C', "status");
    await button(page, "Undo").click();
    await expectNotice(page, 'Restored "no" for "split C', "status");
    expect(await page.getByRole("list", { name: "History" }).textContent()).toMatch(/no.*yes.*no/);
    expect((await stored(2)).answer).toBe("no");
    await expectAccessible(page);
  });

  test("opens a long chat at its end, with the contenders first and Save in reach", async () => {
    const candidates = Array.from({ length: 40 }, (_, n) => `intent ${n + 1}`);
    const favouring = (best: string) => () =>
      Object.fromEntries(candidates.map((name) => [name, name === best ? 0.961 : 0.001]));
    const members = { ada: favouring("intent 33"), bo: favouring("intent 37") };
    const panels = { triage: { members, candidates }, blind: { members, candidates, audit: 1 } };
    const { page, api } = await open({ panels }, device);
    const chat = Array.from({ length: 64 }, (_, n) => ({
      role: n % 2 ? "user" : "assistant",
      content: `Message ${n + 1}.`,
    }));
    for (const name of ["triage", "blind"]) await clientOf(api.url, {}, name).ask(chat);
    await page.goto("/#review");
    await sees(page, "Nothing waits");

    await page.getByRole("combobox", { name: "Panel" }).selectOption("triage");
    await expectInView(page.getByText("Message 64."));
    await sees(page, "A conversation of 64 messages");
    await expectInView(button(page, "Save answer"));
    const listed = () => page.locator(".choice bdi").allTextContents();
    expect((await listed()).slice(0, 2)).toEqual(["intent 33", "intent 37"]);
    expect(await page.getByText("contender", { exact: true }).count()).toBe(2);
    await expectAccessible(page);
    await page.getByRole("searchbox").fill("12");
    expect(await listed()).toEqual(["intent 12"]);
    await page.keyboard.press("Enter");
    await expectInView(page.getByText("Chosen: intent 12"));
    await page.keyboard.press("Enter");
    await expectNotice(page, 'Saved "intent 12" for "Message 64."', "status");

    await page.getByRole("combobox", { name: "Panel" }).selectOption("blind");
    await sees(page, "1 of 1 waiting");
    expect(await listed()).toEqual(candidates);
  });
});

test.skipIf(!hasChromium)(
  "a restart with another key, policy and threshold loses nothing",
  async () => {
    const store = await anyStore();
    const old = { ...panel, instructions: "Old policy." };
    const { page, api } = await open({ store, audit: 1, panel: old }, PHONE);
    await api.post(`/v1/reviews/${(await api.ask("sure")).reviewId}`, { answer: "no" });
    for (const name of "AB") await api.ask(`split ${name}`);
    await page.goto("/#review");
    await sees(page, "split A");

    await api.close();
    const again = { store, port: Number(new URL(api.url).port), apiKey: "new-key" };
    const stricter = await serve({ ...again, panel: { ...old, gate: { minLower: 0.7 } } });
    await save(page, "no");
    await expectNotice(page, '"no" for "split A" was not saved');
    await expectInView(page.getByLabel("API key"));
    await page.keyboard.type("new-key\n");
    await sees(page, "Decided again under the present settings: 1 label");
    await sees(page, "1 wrong of 1");
    await button(page, "Save answer").click();
    await sees(page, "Download 2 labelled rows");

    await stricter.close();
    await serve({ ...again, panel: { ...panel, instructions: "New policy." } });
    await page.getByRole("link", { name: "Answered" }).click();
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "Left out: 2 labels");
    await page.locator(".review").getByText("Instructions", { exact: true }).click();
    await sees(page, "Old policy.");
  },
);

describe.skipIf(!hasChromium)("a save that another's answer overrules", () => {
  const long = (end: string) => `${"The same long start. ".repeat(150)}${end}`;

  test("shows that answer whole, and keeps the draft once the notice is gone", async () => {
    const member = () => ({ yes: 0.4, no: 0.3, "None of these": 0.3 });
    const options = { ...panel, members: { ada: member, bo: member }, noneOfThese: true };
    const { page, api } = await open({ panel: options }, PHONE);
    const path = `/v1/reviews/${(await api.ask("Which?")).reviewId}`;
    await page.goto("/#review");
    await page.getByLabel("Or write it").fill("My own words");
    await api.put(path, { answer: long("Their end.") });
    await button(page, "Save answer").click();
    await expectNotice(page, long("Their end."));
    await expectInView(button(page, "Use mine"));
    await expectAccessible(page);
    await button(page, "Dismiss").click();

    await page.getByRole("link", { name: "Answered" }).click();
    await page.getByRole("button", { name: "Which?" }).click();
    expect(await page.getByLabel("Or write it").inputValue()).toBe(long("Their end."));
    await button(page, "Restore my draft").click();
    await button(page, "Save correction").click();
    await expectNotice(page, 'Saved "My own words"', "status");
    expect(await button(page, "Restore my draft").count()).toBe(0);
  });

  test("names every field in which a record differs, with its whole value", async () => {
    const names = [..."abcdefgh"];
    const all = (value) => Object.fromEntries(names.map((name) => [name, value]));
    const members = { ada: () => all("mine"), bo: () => all("mine") };
    const { page, api } = await open({ audit: 1, panel: { members } });
    const schema = { type: "object", properties: all({ type: "string" }), required: names };
    const { reviewId } = await api.ask("A form", { schema });
    await page.goto("/#review");
    for (const name of names) await page.locator(`[data-path="${name}"]`).fill("mine");
    const theirs = `${"word ".repeat(20)}end`;
    await api.put(`/v1/reviews/${reviewId}`, { answer: all(theirs) });
    await button(page, "Save answer").click();
    await expectNotice(
      page,
      names.map((name) => `${name} “${theirs}” instead of “mine”`).join(", "),
    );
  });
});
