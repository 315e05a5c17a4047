import { pathToFileURL } from "node:url";
import { largeRace } from "../support/large-race.js";
import { expect, open, test } from "./fixtures.js";
import { download, paste, RACE_ANSWER, reload } from "./helpers.js";

test("the full-size input can be pasted, scrubbed, followed and taken away", async ({ page }, testInfo) => {
  const race = largeRace();
  await open(page, "problem=race");
  await paste(page, "input-players", race.text);
  await expect(page.getByTestId("answer")).toContainText(JSON.stringify(race.answer.slice(0, 3)).slice(0, -1));
  await expect(page.getByTestId("input-callings")).toHaveAttribute("placeholder", /^1,000,000 items/);
  await expect(page.getByTestId("input-callings")).toHaveValue("");
  expect((await page.content()).length).toBeLessThan(200_000);

  const drawn = () =>
    page.getByTestId("runner").evaluateAll((runners) => runners.map(({ dataset }) => ({ ...dataset })));
  for (const step of [1_000_000, 1, 499_999, 50_000]) {
    await page.getByTestId("timeline").fill(String(step));
    const [order, runners] = [race.orderAt(step), await drawn()];
    expect(runners.map(({ name }) => name)).toEqual(runners.map(({ rank }) => order[rank - 1]));
    expect(runners.map(({ name }) => name)).toContain(race.callings[step - 1]);
  }

  await page.getByTestId("follow").fill(race.players[777]);
  await page.getByTestId("speed").selectOption("10000000");
  await page.getByTestId("timeline").fill("900000");
  await page.getByTestId("play").click();
  await expect(page.getByTestId("timeline")).toHaveValue("1000000");
  const rank = String(race.answer.indexOf(race.players[777]) + 1);
  await expect(page.locator(`[data-name="${race.players[777]}"]`)).toHaveAttribute("data-rank", rank);

  expect(String(await download(page, "answer-save"))).toBe(JSON.stringify(race.answer));
  await page.getByTestId("answer-copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(JSON.stringify(race.answer));

  await page.getByTestId("tab-share").click();
  await expect(page.locator('[data-code="too-large-for-link"]')).toBeVisible();
  await expect(page.getByTestId("share-link")).toHaveCount(0);
  const file = testInfo.outputPath("large.html");
  await download(page, "export-html", file);

  await expect(page.locator('[data-code="not-saved"]')).toBeVisible();
  await reload(page);
  await expect(page.locator('[data-code="not-restored"]')).toBeVisible();

  await page.goto(pathToFileURL(file).href);
  await expect(page.getByTestId("answer")).toContainText(race.answer[0]);
  await expect(page.getByTestId("timeline")).toHaveValue("1000000");
});

test("a list too long to show survives a reload if it fits in storage, and stray keys too", async ({ page }) => {
  const race = largeRace(50, 10_000);
  await open(page, "problem=race");
  await paste(page, "input-callings", race.text);
  await expect(page.getByTestId("answer")).toHaveText(JSON.stringify(race.answer));
  await reload(page);
  await expect(page.getByTestId("answer")).toHaveText(JSON.stringify(race.answer));

  await page.getByTestId("input-callings").pressSequentially("oops");
  await page.getByTestId("undo").click();
  await expect(page.getByTestId("answer")).toHaveText(JSON.stringify(race.answer));
});

test("a long broken paste is kept out of the field, but not lost", async ({ page }) => {
  const text = largeRace(50, 10_000).text.slice(0, -3);
  await open(page, "problem=race");
  await paste(page, "input-callings", text);
  await expect(page.getByTestId("error")).toHaveAttribute("data-code", "unreadable");
  await expect(page.getByTestId("input-callings")).toHaveValue("");
  expect(String(await download(page, "input-save"))).toBe(text);
});

test("long work can be cancelled or superseded", async ({ page }) => {
  // A worker that never answers stands in for one that takes long.
  await page.route("**/web/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await open(page, "problem=race");
  await page.getByTestId("example-largest").click();
  await expect(page.getByTestId("answer")).toBeEmpty();
  await page.getByTestId("cancel").click();
  await expect(page.getByTestId("note")).toHaveAttribute("data-code", "cancelled");

  await page.getByRole("button", { name: "Solve again" }).click();
  await expect(page.getByTestId("progress")).toBeVisible();
  await page.getByTestId("example-1").click();
  await expect(page.getByTestId("answer")).toHaveText(RACE_ANSWER);
  await expect(page.getByTestId("progress")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that cannot start is reported", async ({ page }) => {
  await page.route("**/web/worker.js", (route) => route.abort());
  await open(page, "gen=1.race.50000.1000000.random.1");
  await expect(page.getByTestId("error")).toHaveAttribute("data-code", "worker-failed");
});
