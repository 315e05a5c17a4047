// What the playground's specs do again and again.
import { readFile } from "node:fs/promises";
import { expect } from "./fixtures.js";

export const RACE_ANSWER = '["mumu","kai","mine","soe","poe"]';

/** The drawn runners by rank, as their hooks give it. */
export function ranking(page) {
  return page.getByTestId("runner").evaluateAll((runners) =>
    runners
      .sort((a, b) => a.dataset.rank - b.dataset.rank)
      .map((runner) => runner.dataset.name)
      .join(" "),
  );
}

/** The drawn runners from top to bottom, as the eye sees them. */
export function seenOrder(page) {
  return page.getByTestId("runner").evaluateAll((runners) =>
    runners
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map((runner) => runner.dataset.name)
      .join(" "),
  );
}

export async function expectOrder(page, order) {
  expect(await ranking(page)).toBe(order);
  await expect.poll(() => seenOrder(page)).toBe(order);
}

/** Pastes through the real clipboard. */
export async function paste(page, hook, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByTestId(hook).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Clicks a hook and returns the bytes of the download that it starts, saved at `path` if given. */
export async function download(page, hook, path) {
  const started = page.waitForEvent("download");
  await page.getByTestId(hook).click();
  const file = await started;
  if (path) await file.saveAs(path);
  return readFile(path ?? (await file.path()));
}

export async function reload(page) {
  await page.reload();
  await page.locator("body[data-ready]").waitFor();
}
