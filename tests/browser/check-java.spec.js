// Check.java, downloaded from the page and run by a real JDK.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { openChecker, reference, sample, samplesIn, submit } from "./check-helpers.js";
import { expect, test } from "./fixtures.js";

/** Downloads and runs the program, and gives what it printed and its exit status. */
async function runJava(page, solution, parameters, options = []) {
  await openChecker(page, "java", parameters);
  const [download] = await Promise.all([page.waitForEvent("download"), submit(page, solution)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return new Promise((resolve) => {
    execFile("java", [...options, "Check.java"], { cwd: dirname(path) }, (error, stdout, stderr) =>
      resolve({ printed: stdout + stderr, status: error?.code ?? 0 }),
    );
  });
}

/** Holds the whole output, pasted as it is, to the case that it prints. */
async function expectPastesBack(printed) {
  const [first, second, result] = [...printed.matchAll(/^\w+ = (.*)$/gm)].map(([, json]) => JSON.parse(json));
  expect(reference(first, second)).toEqual(result);
  const baton = await import(pathToFileURL(`${DIST}/baton.js`));
  await baton.default({ module_or_path: readFileSync(`${DIST}/baton_bg.wasm`) });
  expect(baton.solveText(printed)).toMatchObject([{ answer: result, expected: result }]);
}

for (const solution of samplesIn("java")) {
  test(solution.path, async ({ page }) => {
    const { printed, status } = await runJava(page, solution);
    expect(printed).toMatch(new RegExp(`^${solution.verdict.toUpperCase().replace("-", " ")}: `));
    expect(status).toBe(solution.verdict === "passed" ? 0 : 1);
    if (solution.blamed) expect(printed).toContain(`line ${solution.blamed}: `);
    if (/wrong|crashed|endless/.test(solution.path)) await expectPastesBack(printed);
  });
}

test("it speaks Korean where the console can", async ({ page }) => {
  const solution = sample("chain/wrong/first-word-forgotten.java");
  const { printed } = await runJava(page, solution, "lang=ko", ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
  expect(printed).toContain("실행 결과 [0,0]");
  await expectPastesBack(printed);
});
