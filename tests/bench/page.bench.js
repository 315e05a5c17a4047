// Pasting and scrubbing a large race in the page.
import { largeRace } from "../support/large-race.js";
import { median, ms, openPage, watchStalls } from "./stalls.js";

/** Makes the race again in the browser, since its text is too long to send there. */
async function copyRace(browser, url, { players, callings }) {
  const page = await openPage(browser, url);
  await page.evaluate(`navigator.clipboard.writeText((${largeRace})(${players.length}, ${callings.length}).text)`);
  await page.context().close();
}

/** Pastes the race into a fresh page. With `readOnly`, the text is read and then dropped. */
async function pasteOnce(browser, url, race, readOnly) {
  const page = await openPage(browser, `${url}#problem=race`);
  await page.getByTestId("input-players").focus();

  if (readOnly) {
    await page.evaluate(() => {
      const read = (event) => {
        event.clipboardData.getData("text/plain");
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener("paste", read, { capture: true });
    });
  }
  const stop = await watchStalls(page);
  const start = performance.now();
  await page.keyboard.press("ControlOrMeta+V");
  const firstNames = JSON.stringify(race.answer.slice(0, 5)).slice(0, -1);
  if (!readOnly) await page.getByTestId("answer").getByText(firstNames).waitFor({ timeout: 120_000 });
  return { page, total: performance.now() - start, stall: await stop() };
}

/** The time of each seek, with the layout that it causes. */
function seekTimes(page) {
  return page.getByTestId("timeline").evaluate(async (timeline) => {
    const times = [];
    for (let seek = 1; seek <= 200; seek++) {
      const start = performance.now();
      timeline.value = (seek * 618_033_989) % Number(timeline.max);
      timeline.dispatchEvent(new Event("input"));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return times;
  });
}

export async function measure({ browser, url }) {
  const rows = [];
  for (const [size, race, rounds] of [
    ["50,000 × 1,000,000", largeRace(), 5],
    ["500,000 × 10,000,000", largeRace(500_000, 10_000_000), 1],
  ]) {
    await copyRace(browser, url, race);
    const [pastes, reads, seeks, tracedSeeks] = [[], [], [], []];
    for (let round = 0; round < rounds; round++) {
      reads.push(await pasteOnce(browser, url, race, true));
      await reads.at(-1).page.context().close();
      pastes.push(await pasteOnce(browser, url, race, false));
      const { page } = pastes.at(-1);
      seeks.push(...(await seekTimes(page)));
      await page.getByTestId("solution-two-maps").click();
      tracedSeeks.push(...(await seekTimes(page)));
      await page.context().close();
    }
    const add = (measure, values) =>
      rows.push({ size, measure, median: ms(median(values)), worst: ms(Math.max(...values)) });
    add(
      "longest stall on pasting",
      pastes.map(({ stall }) => stall),
    );
    add(
      "the browser's clipboard read alone",
      reads.map(({ stall }) => stall),
    );
    add(
      "from paste to answer",
      pastes.map(({ total }) => total),
    );
    add("seek", seeks);
    add("seek, with the code view", tracedSeeks);
  }
  return rows;
}
