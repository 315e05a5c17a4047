// The page's own timed race, at the largest official size of each problem.
import { ms, openPage, watchStalls } from "./stalls.js";

export async function measure({ browser, url }) {
  const rows = [];
  for (const input of ["race.50000.1000000.random.1", "chain.10.100.none.1.1"]) {
    const page = await openPage(browser, `${url}#gen=1.${input}`);
    await page.locator('[data-testid="race-start"]:enabled').waitFor();
    const stop = await watchStalls(page);
    await page.getByTestId("race-start").click();
    const lanes = page.getByTestId("race-row");
    await page.waitForFunction(
      () => !document.querySelector("[data-state=idle], [data-state=waiting], [data-state=running]"),
      null,
      { polling: 500, timeout: 120_000 },
    );
    const stall = await stop();
    rows.push(
      ...(await lanes.evaluateAll((lanes) =>
        lanes.map((lane) => ({ measure: lane.dataset.contender, result: lane.lastChild.textContent })),
      )),
    );
    rows.push({ measure: "longest stall meanwhile", result: ms(stall) });
    await page.context().close();
  }
  return rows;
}
