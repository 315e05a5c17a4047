// Puts Pyodide where trunk copies it from. A build without it works, except for checking Python.
import { cpSync } from "node:fs";

const files = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
for (const file of files) {
  cpSync(
    new URL(`../node_modules/pyodide/${file}`, import.meta.url),
    new URL(`../web/pyodide/${file}`, import.meta.url),
  );
}
