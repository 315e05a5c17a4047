// The listings of the code view, run for real against the Rust solutions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { loadPyodide } from "pyodide";
import init, { race, wordChain } from "../../dist/baton.js";
import { largeRace } from "../support/large-race.js";

await init({ module_or_path: readFileSync(new URL("../../dist/baton_bg.wasm", import.meta.url)) });
const python = await loadPyodide();

const races = Array.from({ length: 30 }, (_, index) => largeRace(2 + index, 3 * index)).map(({ players, callings }) => [
  players,
  callings,
]);

// Every sequence of up to three of these words, which break each rule alone and together.
const WORDS = ["a", "aa", "ab", "ba", "constructor"];
const longer = (chains) => chains.flatMap((chain) => WORDS.map((word) => [...chain, word]));
const sequences = [longer([[]]), longer(longer([[]])), longer(longer(longer([[]])))].flat();
const lengthy = Array.from({ length: 26 }, (_, index) => `a${String.fromCharCode(97 + index)}a`);
const chains = [
  ...sequences.map((words, index) => [1 + (index % 3), words]),
  [2, [...lengthy, "aca"]],
  [10, [...lengthy.slice(0, 19), "zoo"]],
];

const RUNNERS = {
  js(source, cases) {
    const solution = runInThisContext(`(() => { ${source}; return solution; })()`);
    return structuredClone(cases).map((input) => solution(...input));
  },
  py: (source, cases) =>
    JSON.parse(
      python.runPython(`${source}\nimport json\njson.dumps([solution(*case) for case in ${JSON.stringify(cases)}])`),
    ),
  java(source, cases) {
    const literal = (value) => (Array.isArray(value) ? `new String[] {${JSON.stringify(value).slice(1, -1)}}` : value);
    const calls = cases.map(
      (input) => `System.out.println(Arrays.toString(new Solution().solution(${input.map(literal)})));`,
    );
    const main = `class Main { public static void main(String[] args) { ${calls.join("\n")} } }\nclass Solution`;
    const folder = mkdtempSync(join(tmpdir(), "baton-listing-"));
    writeFileSync(join(folder, "Main.java"), source.replace("class Solution", main));
    const printed = execFileSync("java", ["Main.java"], { cwd: folder, encoding: "utf8" });
    rmSync(folder, { recursive: true });
    const item = (text) => (/^\d/.test(text) ? Number(text) : text);
    return printed
      .trim()
      .split(/\r?\n/)
      .map((line) => line.slice(1, -1).split(", ").map(item));
  },
};

for (const [solve, cases, solutions] of [
  [race, races, ["slice", "swap", "two-maps", "map-array"]],
  [wordChain, chains, ["turn-map", "turn-formula"]],
]) {
  for (const solution of solutions) {
    for (const [extension, run] of Object.entries(RUNNERS)) {
      const file = `${solution.replace("-", "_")}.${extension}`;
      test(`${file} gives the answers of the Rust solution`, () => {
        const source = readFileSync(new URL(`../../src/teach/listings/${file}`, import.meta.url), "utf8");
        assert.deepEqual(
          run(source, cases),
          cases.map((input) => solve(...input, solution)),
        );
      });
    }
  }
}
