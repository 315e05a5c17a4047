import { expect, open, test } from "./fixtures.js";

/** The running line, and the data with `<read>`, `*written*`, `~passed~` and `(copied)` marked. */
function beat(page) {
  return page.evaluate(() => {
    const marks = { read: "<>", written: "**", passed: "~~", copied: "()" };
    const cell = (item) => {
      const [before = "", after = ""] = marks[item.dataset.mark] ?? "";
      return before + [...item.children].map((part) => part.textContent).join(":") + after;
    };
    const lines = [...document.querySelectorAll('[data-testid="code-line"][aria-current]')];
    const exhibits = [...document.querySelectorAll('[data-testid="exhibit"]')];
    return {
      line: lines.map((line) => line.textContent.trim()).join("\n"),
      ...Object.fromEntries(
        exhibits.map((exhibit) => [exhibit.dataset.name, [...exhibit.querySelectorAll("li")].map(cell).join(" ")]),
      ),
    };
  });
}

const NEXT_CALLING = { line: "for name in callings:" };
const SEARCH = [
  { line: "i = players.index(name)", players: "<0:a> 1:b 2:c 3:d" },
  { line: "i = players.index(name)", players: "~0:a~ <1:b> 2:c 3:d" },
  { line: "i = players.index(name)", players: "~0:a~ ~1:b~ <2:c> 3:d" },
];
const LOOKUP = { line: "i = rank_of[name]", rank_of: "a:0 b:1 <c:2> d:3" };
const RERANK = { line: "rank_of[name], rank_of[ahead] = i - 1, i", rank_of: "a:0 *b:2* *c:1* d:3" };
const SWAP = { line: "players[i - 1], players[i] = name, ahead", players: "0:a *1:c* *2:b* 3:d" };
const AHEAD = { line: "ahead = players[i - 1]", players: "0:a <1:b> 2:c 3:d" };
const RETURN = { line: "return players" };
const NEXT_WORD = { line: "for i in range(1, len(words)):" };

const RACE = "players=a,b,c,d&callings=c";
const CHAIN = "n=2&words=oak,kilo,oak&step=1";
const TRACES = {
  slice: [
    RACE,
    NEXT_CALLING,
    ...SEARCH,
    { front: "(0:a)", name: "<2:c>", ahead: "<1:b>", rear: "(3:d)" },
    { line: "players = [*front, name, ahead, *rear]", players: "(0:a) *1:c* *2:b* (3:d)" },
    RETURN,
  ],
  swap: [RACE, NEXT_CALLING, ...SEARCH, AHEAD, SWAP, RETURN],
  "two-maps": [
    RACE,
    NEXT_CALLING,
    LOOKUP,
    { line: "ahead = name_at[i - 1]", name_at: "0:a <1:b> 2:c 3:d" },
    RERANK,
    { line: "name_at[i - 1], name_at[i] = name, ahead", name_at: "0:a *1:c* *2:b* 3:d" },
    { line: "ranks = sorted(name_at)", return: "*0:a* *1:c* *2:b* *3:d*" },
    { line: "return [name_at[i] for i in ranks]" },
  ],
  "map-array": [RACE, NEXT_CALLING, LOOKUP, AHEAD, RERANK, SWAP, RETURN],
  "turn-map": [
    CHAIN,
    { ...NEXT_WORD, used: "oak", turns: "1:1" },
    { line: "turns[person] = turns.get(person, 0) + 1", turns: "1:1 *2:1*" },
    { line: "if len(word) == 1 or word in used or not linked:", used: "oak" },
    { line: "used.add(word)", used: "oak *kilo*" },
    NEXT_WORD,
    { turns: "*1:2* 2:1" },
    { used: "<oak> kilo" },
    { line: "loser = person" },
    { line: "return [loser, turns[loser]]", turns: "<1:2> 2:1" },
  ],
  "turn-formula": [
    CHAIN,
    NEXT_WORD,
    { line: "if word in used or not linked:", used: "oak" },
    { line: "used.add(word)", used: "oak *kilo*" },
    NEXT_WORD,
    { used: "<oak> kilo" },
    {
      line: "return [i % n + 1, i // n + 1]",
      i: "<person: i % n + 1:2 % 2 + 1 = 1> <turn: ⌊i / n⌋ + 1:⌊2 / 2⌋ + 1 = 2>",
    },
  ],
};

for (const [solution, [input, ...beats]] of Object.entries(TRACES)) {
  test(`${solution} runs line by line, and back`, async ({ page }) => {
    await open(page, `${input}&solution=${solution}`);
    for (const expected of beats) {
      await page.getByTestId("line-forward").click();
      expect(await beat(page)).toMatchObject(expected);
    }
    for (const expected of beats.toReversed().slice(1)) {
      await page.keyboard.press("Shift+ArrowLeft");
      expect(await beat(page)).toMatchObject(expected);
    }
  });
}

test("another language keeps the running line, and copies as a solution", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "problem=race&step=1");
  await page.getByTestId("solution-map-array").click();
  await page.getByTestId("code-language").selectOption("java");
  expect((await beat(page)).line).toBe("players[i - 1] = name;");
  await page.getByTestId("code-copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trimEnd().split("\n")).toEqual(await page.getByTestId("code-line").allTextContents());
  expect(copied).not.toContain("@");
});

test("a solution that differs from the rules says why", async ({ page }) => {
  await open(page, "n=2&words=tea,a,ant&solution=turn-formula");
  const note = page.locator('[data-code="solution-differs"]');
  await expect(note).toHaveText(/no one-letter check.*returns \[0,0\].*harmless/);
  await page.getByTestId("solution-turn-map").click();
  await expect(note).toHaveCount(0);
});

test("the counts are exact, at any size", async ({ page }) => {
  const comparisons = () =>
    page
      .getByTestId("compare-row")
      .evaluateAll((rows) => rows.map(({ dataset }) => [dataset.solution, dataset.comparisons]));
  await open(page, "problem=race");
  expect(await comparisons()).toEqual([
    ["slice", "16"],
    ["swap", "16"],
    ["two-maps", undefined],
    ["map-array", undefined],
  ]);
  await open(page, "gen=1.race.50000.1000000.worst.1");
  await expect(page.getByTestId("compare-row").first()).toHaveAttribute("data-comparisons", "50000000000");
});

test("the timed race stops a search at the limit, and can be cancelled", async ({ page }) => {
  await open(page, "gen=1.race.50000.1000000.worst.1");
  const row = (contender) => page.locator(`[data-contender="${contender}"]`);
  await page.getByTestId("race-limit").selectOption("100");
  await page.getByTestId("race-start").click();
  for (const contender of ["slice", "swap", "search-alone"]) {
    await expect(row(contender)).toHaveAttribute("data-state", "stopped");
    await expect(row(contender)).toHaveText(/Timed out after [\d,]+ .*\(estimate\)/);
  }

  await page.getByTestId("race-limit").selectOption("10000");
  await page.getByTestId("race-start").click();
  await expect(row("slice")).toHaveAttribute("data-state", "running");
  await page.getByTestId("race-cancel").click();
  await expect(row("slice")).toHaveAttribute("data-state", "cancelled");
  await expect(row("bare-loop")).toHaveAttribute("data-state", "finished");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the chart has a line for each contender, and the time limit", async ({ page }) => {
  await open(page, "problem=race");
  await page.getByTestId("growth-start").click();
  const chart = page.getByTestId("growth-chart");
  await expect(chart.locator("circle")).toHaveCount(6 * 7, { timeout: 90_000 });
  await expect(chart).toContainText("time limit, 10 s");
  await expect(chart).toHaveAttribute("aria-label", /Swap in place: 1,000,000 callings[^;]*\(estimate\)/);
});
