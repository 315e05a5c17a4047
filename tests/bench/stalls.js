// How long the page's main thread is kept from answering.

/** Starts a heartbeat in the page. The returned function stops it and gives its longest gap. */
export async function watchStalls(page) {
  const watch = await page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now() };
    watch.timer = setInterval(() => {
      const now = performance.now();
      watch.longest = Math.max(watch.longest, now - watch.last);
      watch.last = now;
    }, 1);
    return watch;
  });
  return () =>
    watch.evaluate(async (watch) => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      clearInterval(watch.timer);
      return watch.longest;
    });
}

export async function openPage(browser, url) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], locale: "en-US" });
  const page = await context.newPage();
  await page.goto(url);
  await page.locator("body[data-ready]").waitFor();
  return page;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
