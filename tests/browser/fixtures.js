// Every browser test gets the built site, and fails on an uncaught error or a request to another host.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../support/server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, close } = await serveSite();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") trouble.push(request.url());
    });
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** Opens the page with these link parameters and waits until it works. */
export async function open(page, parameters = "") {
  await page.goto("about:blank");
  await page.goto(parameters ? `index.html#${parameters}` : "./");
  await page.locator("body[data-ready]").waitFor();
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
