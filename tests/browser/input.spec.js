import { readFileSync } from "node:fs";
import { expect, open, test } from "./fixtures.js";
import { expectOrder, paste, RACE_ANSWER, reload } from "./helpers.js";

const samples = JSON.parse(readFileSync(new URL("../fixtures/inputs.json", import.meta.url)));
const sample = (name) => samples.find((sample) => sample.name === name).text;

test("the answer follows the typing, in any list form", async ({ page }) => {
  await open(page);
  await page.getByTestId("input-n").fill("2");
  const words = page.getByTestId("input-words");
  for (const text of ["oak kit oak", "oak, kit,\noak,", '["oak", "kit", "oak"]']) {
    await words.clear();
    await expect(page.getByTestId("answer")).toHaveText("[0,0]");
    await words.pressSequentially(text);
    await expect(page.getByTestId("answer")).toHaveText("[1,2]");
    await expect(words).toHaveValue(text);
  }
  await expect(page.locator('[data-verdict="out"]')).toHaveAttribute("data-reasons", "repeat mismatch");
});

test("Korean composition is not disturbed", async ({ page }) => {
  await open(page, "n=2&words=");
  const words = page.getByTestId("input-words");
  await words.focus();
  const ime = await page.context().newCDPSession(page);
  for (const stages of ["ㄱ기", "ㅊ차", " ", "ㅅ사", "ㅈ자"]) {
    for (const text of stages) await ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await ime.send("Input.insertText", { text: stages.at(-1) });
  }
  await expect(words).toHaveValue("기차 사자");
  await expect(page.getByTestId("answer")).toHaveText("[2,1]");
  await expect(page.getByTestId("note")).toHaveAttribute("data-code", "outside-constraints");
});

for (const [problem, hook, text, code, message] of [
  ["race", "input-callings", "kai mien", "unknown-player", /Item 2 of callings.*“mien”.*Did you mean “mine”/],
  ["race", "input-callings", "soe soe", "leader-called", /Item 2 of callings.*“soe”/],
  ["race", "input-players", "kai mine kai", "duplicate-player", /Item 3 of players.*“kai”/],
  ["chain", "input-n", "2.5", "bad-n", /“2.5”/],
  ["chain", "input-n", "", "missing-n", /how many people/],
  ["chain", "input-words", '["oak", ""]', "empty-item", /Item 2 of words/],
  ["chain", "input-words", '["oak", "ki', "unreadable", /words.*Line 1, column \d+/],
]) {
  test(`${code} names its place and keeps the input`, async ({ page }) => {
    await open(page, `problem=${problem}`);
    await page.getByTestId(hook).fill(text);
    await expect(page.getByTestId("error")).toHaveAttribute("data-code", code);
    await expect(page.getByTestId("error")).toHaveText(message);
    await expect(page.getByTestId(hook)).toHaveValue(text);
    await expect(page.getByTestId(hook)).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByTestId("answer")).toBeEmpty();
  });
}

test("a race plays up to its faulty calling", async ({ page }) => {
  await open(page, "players=ada,bram,cleo&callings=cleo,brma,bram");
  await page.keyboard.press("End");
  await expect(page.getByTestId("timeline")).toHaveValue("1");
  await expectOrder(page, "ada cleo bram");
});

test("typed input survives a reload, and a link wins over it without erasing it", async ({ page }) => {
  await open(page, "problem=race");
  await page.getByTestId("input-callings").fill("soe,  half-typed");
  await reload(page);
  await expect(page.getByTestId("input-callings")).toHaveValue("soe,  half-typed");
  await open(page, "problem=race");
  await expect(page.getByTestId("answer")).toHaveText(RACE_ANSWER);
  await open(page);
  await expect(page.getByTestId("input-callings")).toHaveValue("soe,  half-typed");
});

test("with storage blocked, the page works and says that input is not kept", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("blocked") });
  });
  await open(page);
  await page.getByTestId("input-n").fill("2");
  await expect(page.getByTestId("answer")).toHaveText("[1,5]");
  await expect(page.getByTestId("note")).toHaveAttribute("data-code", "not-saved");
});

test("every sample with a whole case fills the fields when pasted", async ({ page }) => {
  const bare = ["two bare lines", "one name a line, two blocks", "calling in another case", "no n"];
  await open(page);
  for (const { name, text, cases } of samples.filter(({ name, cases }) => cases && !bare.includes(name))) {
    await test.step(name, async () => {
      await page.getByTestId("tab-chain").click();
      await page.getByTestId("example-2").click();
      await paste(page, "input-n", text);
      const [{ problem, answer, error }] = cases;
      await expect(page.getByTestId("understood")).toBeVisible();
      await expect(page.getByTestId(`tab-${problem}`)).toHaveAttribute("aria-pressed", "true");
      if (error) await expect(page.getByTestId("error")).toHaveAttribute("data-code", error.code);
      else await expect(page.getByTestId("answer")).toHaveText(JSON.stringify(answer));
    });
  }
});

test("several cases become a list, and each result is compared with ours", async ({ page }) => {
  await open(page, "problem=race");
  await paste(page, "input-callings", `${sample("official chain examples")}\n2\t["oak", "kit", "oak"]\t[2,1]`);
  await expect(page.getByTestId("agreement")).toHaveAttribute("data-agrees", "true");
  await page.getByTestId("cases").selectOption({ index: 3 });
  await expect(page.getByTestId("agreement")).toHaveText(/it is \[2,1\], and ours is \[1,2\]/);
  await page.getByTestId("undo").click();
  await expect(page.getByTestId("answer")).toHaveText(RACE_ANSWER);
  await page.getByTestId("tab-chain").click();
  await expect(page.getByTestId("answer")).toHaveText("[3,3]");
});

test("a lone list fills its own field, and Ctrl+Z takes it back", async ({ page }) => {
  await open(page, "problem=race");
  await paste(page, "input-callings", 'String[] callings = {"soe", "poe"};');
  await expect(page.getByTestId("answer")).toHaveText('["soe","poe","mumu","kai","mine"]');
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.getByTestId("input-callings")).toHaveValue("kai kai mine mine");
});

test("bare words stay one list, and the page offers the other reading", async ({ page }) => {
  await open(page, "problem=race");
  await paste(page, "input-players", "ada bram cleo\ncleo");
  await expect(page.getByTestId("input-callings")).toHaveValue("kai kai mine mine");
  await page.getByTestId("whole-case").click();
  await expect(page.getByTestId("answer")).toHaveText('["ada","cleo","bram"]');
});

test("a broken paste stays in its field until it is mended", async ({ page }) => {
  await open(page, "problem=race");
  await paste(page, "input-players", sample("cut off"));
  await expect(page.getByTestId("error")).toHaveText(/Line 1, column \d+/);
  await expect(page.getByTestId("input-players")).toHaveValue(sample("cut off"));
  await page.keyboard.type('am"]');
  await expect(page.getByTestId("answer")).toHaveText('["ada","bram","cleo"]');
});

test("files open in each encoding, by picker or drop", async ({ page }) => {
  await open(page);
  const pick = (buffer) =>
    page.getByTestId("input-file").setInputFiles({ name: "case.txt", mimeType: "text/plain", buffer });
  await pick(Buffer.from("\ufeffplayers\tcallings\r\n가나\t다라\r\n다라\t\r\n", "utf16le"));
  await expect(page.getByTestId("answer")).toHaveText('["다라","가나"]');

  // “가똠 똠가” in CP949, whose 똠 the older EUC-KR lacks.
  await pick(Buffer.from("b0a18c63208c63b0a1", "hex"));
  await expect(page.getByTestId("input-words")).toHaveValue("가똠 똠가");
  await expect(page.getByTestId("error")).toHaveAttribute("data-code", "missing-n");

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "case.txt"));
    return transfer;
  }, sample("official race example"));
  await page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByTestId("answer")).toHaveText(RACE_ANSWER);

  await pick(Buffer.from(sample("cut off")));
  await expect(page.getByTestId("error")).toHaveText(/case\.txt.*Line 1/);
});

test("the generator breaks the chosen rule at the chosen word", async ({ page }) => {
  await open(page);
  await page.getByTestId("generator").click();
  await page.getByTestId("generate-words").fill("100000");
  await page.getByTestId("generate-breaks").selectOption("mismatch");
  await page.getByTestId("generate-at").fill("90001");
  await page.getByTestId("generate").click();
  await expect(page.getByTestId("answer")).toHaveText("[1,22501]");
  await expect(page.locator('[data-verdict="out"]')).toHaveAttribute("data-index", "90000");
  expect(await page.getByTestId("word").count()).toBeLessThan(100);
  await reload(page);
  await expect(page.getByTestId("answer")).toHaveText("[1,22501]");
});
