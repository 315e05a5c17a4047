// Puts Pyodide, and the JavaScript parser acorn, where trunk copies them from. A build without
// them works, except for running a visitor's solution.
import { cpSync, statSync, writeFileSync } from "node:fs";

/** @param {string} relative */
const path = (relative) => new URL(`../${relative}`, import.meta.url);
const imported = ["pyodide.mjs", "pyodide.asm.mjs"];
const fetched = ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

for (const file of [...imported, ...fetched]) {
  cpSync(path(`node_modules/pyodide/${file}`), path(`web/pyodide/${file}`));
}
// The progress bar's total.
const sizes = Object.fromEntries(fetched.map((file) => [file, statSync(path(`web/pyodide/${file}`)).size]));
writeFileSync(path("web/pyodide/sizes.json"), JSON.stringify(sizes));

cpSync(path("node_modules/acorn/dist/acorn.mjs"), path("web/acorn/acorn.mjs"));
cpSync(path("node_modules/acorn/LICENSE"), path("web/acorn/LICENSE"));
