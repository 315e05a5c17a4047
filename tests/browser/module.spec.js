// What only a browser can show of the module.
import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ page }) => {
  await page.route("**/post", (route) =>
    route.fulfill({
      contentType: "text/html",
      headers: { "Content-Security-Policy": "script-src 'self' blob: 'wasm-unsafe-eval'" },
      body: "<title>A post</title>",
    }),
  );
  await page.goto("post");
});

test("a CP949 file may use the syllables that EUC-KR lacks", async ({ page }) => {
  const answer = await page.evaluate(async () => {
    const { default: init, solveText } = await import("./baton.js");
    await init();
    return solveText(Uint8Array.of(0xb0, 0xa1, 0x20, 0x8c, 0x63, 0x0d, 0x0a, 0x8c, 0x63))[0].answer;
  });
  expect(answer).toEqual(["똠", "가"]);
});

test("the module works in a worker", async ({ page, site }) => {
  const script = `
    import init, { race, solveText, wordChain } from "${site}baton.js";
    await init();
    postMessage([wordChain(2, ["oak", "oak"]), race(["a", "b"], ["b"]), solveText("2, [oak, kit]")[0].answer]);
  `;
  const answers = await page.evaluate((script) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
  }, script);
  expect(answers.map(String)).toEqual(["2,1", "b,a", "0,0"]);
});
