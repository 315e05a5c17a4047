// A smoke test in stock Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hook, launchFirefox } from "./support/firefox.js";
import { serveSite } from "./support/server.js";

test("the page, its worker and the embed run in Firefox", { timeout: 180_000 }, async (t) => {
  const site = await serveSite();
  t.after(site.close);
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const answer = async (start) => {
    await page.waitForFunction(
      (selector, start) => document.querySelector(selector)?.textContent.startsWith(start),
      {},
      hook("answer"),
      start,
    );
  };
  const order = () =>
    page.$$eval(hook("runner"), (runners) =>
      runners.sort((a, b) => a.dataset.rank - b.dataset.rank).map((runner) => runner.dataset.name),
    );

  await page.goto(site.url);
  await answer("[3,3]");
  await page.click(hook("tab-race"));
  await page.click(hook("step-forward"));
  assert.deepEqual(await order(), ["mumu", "soe", "kai", "poe", "mine"]);
  await page.click(hook("example-largest"));
  await answer('["non","rujawuhaj"');

  await page.goto(`${site.url}?embed=1&problem=race&step=4`);
  await answer('["mumu"');
  assert.deepEqual(await order(), ["mumu", "kai", "mine", "soe", "poe"]);
});
