// Runs each *.bench.js beside this file in one Chromium, or those named on the command line.
// Each exports `measure({ browser, url })`, which returns the rows of a table.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { serveSite } from "../support/server.js";

const SUFFIX = ".bench.js";
const all = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions);
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of chosen) {
    if (!all.includes(name)) throw new Error(`There is no benchmark "${name}". Choose from: ${all.join(", ")}.`);
    const { measure } = await import(`./${name}${SUFFIX}`);
    console.log(`\n${name}`);
    console.table(await measure({ browser, url: site.url }));
  }
} finally {
  await browser.close();
  site.close();
}
