import { describe, expect, test } from "vitest";
import panel from "../../../packages/server/test/panel.ts";
import { hasPostgres } from "../../../packages/server/test/postgres.ts";
import { postgresStore } from "../../../packages/server/test/serve.ts";
import {
  button,
  expectAccessible,
  expectNotice,
  hasChromium,
  open,
  save,
  sees,
} from "./browser.ts";
import { ORDER, ORDER_PANEL } from "./order.ts";

/** Each has a server of their own on one database, and both have the only item open. */
async function twoReviewers(options: object, sent: object) {
  const store = await postgresStore();
  const { page: first, api } = await open({ store, panel: options });
  const { page: second } = await open({ store, panel: options });
  const path = `/v1/reviews/${(await api.post("/v1/verdicts", sent)).body.reviewId}`;
  await first.goto("/#review");
  await sees(first, "1 of 1 waiting");
  await second.goto("/#review");
  await sees(second, "Another reviewer has this open");
  const answers = async () => (await api.get(path)).body.history.map(({ answer }) => answer);
  return { first, second, answers, correct: (answer: string) => api.put(path, { answer }) };
}

describe.skipIf(!hasChromium || !hasPostgres)("two reviewers on PostgreSQL", () => {
  test("who agree: only the first has a save to undo", async () => {
    const { first, second, answers } = await twoReviewers(panel, { question: "split" });
    await save(first, "no");
    await expectNotice(first, 'Saved "no"', "status");
    await save(second, "no");
    await expectNotice(second, "nothing changed", "status");
    await sees(second, "Nothing waits");
    expect(await button(second, "Undo").count()).toBe(0);
    await second.keyboard.press("u");
    expect(await answers()).toEqual(["no"]);
    await button(first, "Undo").click();
    await expect.poll(answers).toEqual(["no", null]);
  });

  test("who differ: no answer is replaced unseen, by Use mine or by Undo", async () => {
    const sent = { question: "split", candidates: ["red", "green", "blue"] };
    const { first, second, answers, correct } = await twoReviewers(panel, sent);
    await save(first, "red");
    await expectNotice(first, 'Saved "red"', "status");
    await save(second, "green");
    await expectNotice(second, 'It was answered "red"');
    await correct("blue");
    await button(second, "Use mine").click();
    await expectNotice(second, 'It was answered "blue"');
    await button(second, "Use mine").click();
    await expectNotice(second, 'Saved "green"', "status");
    await button(first, "Undo").click();
    await expectNotice(first, /was not saved. It was answered "green"/);
    expect(await answers()).toEqual(["red", "blue", "green"]);
  });

  test("an old draft does not pass for the answer that stands", async () => {
    const { first, second } = await twoReviewers(panel, { question: "split" });
    await second.getByRole("radio", { name: "yes" }).check();
    await save(first, "no");
    await expectNotice(first, 'Saved "no"', "status");
    await second.getByRole("link", { name: "Answered" }).click();
    await second.getByRole("button", { name: "split" }).click();
    expect(await second.getByRole("radio", { name: "no" }).isChecked()).toBe(true);
    await expectAccessible(second);
  });

  test("who differ on a record are told in which fields", async () => {
    const { first, second } = await twoReviewers(ORDER_PANEL, ORDER);
    for (const [page, total] of [
      [first, "120.5"],
      [second, "99"],
    ] as const) {
      await button(page, total).click();
      await button(page, "Keep item 2").click();
      await button(page, "Save answer").click();
      await sees(page, "Nothing waits");
    }
    await expectNotice(second, "Another record stands, with total “120.5” instead of “99”.");
  });
});
