import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { build } from "tsdown";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { canUse } from "../../../packages/server/test/needs.ts";
import { freshFolder, serve } from "../../../packages/server/test/serve.ts";
import { page as bundle } from "../../../tsdown.config.ts";

const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM_PATH || onPath?.find(existsSync) || "";

export const hasChromium = canUse("Chromium", "CHROMIUM_PATH", existsSync(executablePath));
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

const built = freshFolder();
let browser: Browser | undefined;

beforeAll(async () => {
  if (!hasChromium) return;
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  await build({ ...bundle, cwd, outDir: built, config: false, logLevel: "error" });
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** A server, and a browser tab for it. The test fails if the tab throws or asks another host. */
export async function open(options = {}, device: BrowserContextOptions = {}) {
  const api = await serve({ page: built, ...options });
  const context = await browser!.newContext({ baseURL: api.url, ...device });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(api.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return { api, page };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function save(page: Page, answer: string, label = "Save answer") {
  await page.getByRole("radio", { name: answer }).check();
  await button(page, label).click();
}

export async function ask(page: Page, question: string, candidates: string[] = []) {
  await page.getByRole("textbox", { name: "Question" }).fill(question);
  await page.getByRole("textbox", { name: "Candidates" }).fill(candidates.join("\n"));
  await page.keyboard.press("Control+Enter");
}

export const sees = (page: Page, words: string | RegExp) =>
  page.getByText(words).filter({ visible: true }).first().waitFor();

/** It is wholly inside the window, with nothing over it. */
export async function expectInView(target: Locator): Promise<void> {
  await target.waitFor();
  const page = target.page();
  const { width, height } = page.viewportSize()!;
  const faultsOf = (element: Element, size: number[]) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isOutside = left < 0 || top < -1 || right > size[0] || bottom > size[1] + 1;
    return { isOutside, isCovered: !element.contains(above) };
  };
  await expect
    .poll(() => target.evaluate(faultsOf, [width, height]), { timeout: 10_000 })
    .toEqual({ isOutside: false, isCovered: false });
}

/** A notice with these words is in view: an alert, unless it is good news. */
export function expectNotice(page: Page, words: string | RegExp, role = "alert"): Promise<void> {
  return expectInView(page.getByRole(role).filter({ hasText: words }));
}

let screens = 0;

/** The screen on a laptop and on a phone, light and dark, for a person to look at. */
async function saveScreenshots(page: Page, folder: string): Promise<void> {
  const size = page.viewportSize()!;
  const name = `${expect.getState().currentTestName!.replace(/\W+/g, "-").slice(-30)}-${++screens}`;
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const path = join(folder, `${name}-${width}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
    }
  }
  await page.setViewportSize(size);
}

/** SCREENSHOTS names a folder in which to save each screen that is checked. */
export async function expectAccessible(page: Page): Promise<void> {
  if (process.env.SCREENSHOTS) await saveScreenshots(page, process.env.SCREENSHOTS);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
