// What a file written for Node expects around it, made anew for every case.

const MOST_PRINTED_LINES = 10;
const MOST_PRINTED_LETTERS = 2000;
const MOST_SHOWN_ITEMS = 100_000;
const DEEPEST_SHOWN = 3;

/** Thrown when the learner's code uses what it got from `require`. */
export class MissingModule extends Error {}

/** The start of what a run prints. */
export class Output {
  text = "";
  #isFull = false;
  #onFull;

  constructor(onFull = () => {}) {
    this.#onFull = onFull;
  }

  /** @param {unknown[]} values @param {string} ending */
  print(values, ending) {
    // Once full, nothing is even formatted, so a print in a loop costs next to nothing.
    if (this.#isFull) return;
    const all = this.text + values.map((value) => (typeof value === "string" ? value : show(value))).join(" ") + ending;
    const kept = all.slice(0, MOST_PRINTED_LETTERS).split("\n", MOST_PRINTED_LINES).join("\n");
    this.#isFull = kept.length < all.trimEnd().length;
    this.text = this.#isFull ? `${kept}\n…` : all;
    if (this.#isFull) this.#onFull();
  }

  clear() {
    this.text = "";
    this.#isFull = false;
  }
}

/** Node's globals, as far as a solution may use them. @param {Output} output */
export function nodeGlobals(output) {
  const log = (/** @type {unknown[]} */ ...values) => output.print(values, "\n");
  const console = Object.fromEntries([
    ...["log", "info", "debug", "warn", "error", "dir", "table"].map((name) => [name, log]),
    ...["assert", "clear", "count", "group", "groupEnd", "time", "timeEnd", "timeLog", "trace"].map((name) => [
      name,
      () => {},
    ]),
  ]);
  /** @type {{ exports: any }} */
  const module = { exports: {} };
  return {
    console,
    module,
    exports: module.exports,
    global: globalThis,
    process: { env: {}, argv: [], stdout: { write: (/** @type {unknown} */ text) => output.print([text], "") } },
    require: (/** @type {string} */ name) => (/^(node:)?console$/.test(name) ? console : absent(name)),
  };
}

/** Stands in for a module, and only fails once it is called: many files import what they never use. @param {string} name */
function absent(name) {
  const fail = () => {
    throw new MissingModule(name);
  };
  /** @type {unknown} */
  const standIn = new Proxy(class {}, { get: () => standIn, apply: fail, construct: fail });
  return standIn;
}

/** Notes the global variables, and returns a function that undoes every change to them since. */
export function rememberGlobals() {
  const scope = globalThis;
  const { ownKeys, deleteProperty, get, set } = Reflect;
  const { is } = Object;
  const original = new Map(ownKeys(scope).map((name) => [name, get(scope, name)]));
  return () => {
    for (const name of ownKeys(scope)) if (!original.has(name)) deleteProperty(scope, name);
    for (const [name, value] of original) if (!is(get(scope, name), value)) set(scope, name, value);
  };
}

/**
 * `value` as compact JSON if it is a list of numbers or strings, and otherwise as a console would show it.
 * @param {unknown} value
 * @returns {string}
 */
export function show(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST_SHOWN) return "…";
  const list = (/** @type {ArrayLike<unknown>} */ items) =>
    Array.from({ length: Math.min(items.length, MOST_SHOWN_ITEMS) }, (_, index) =>
      show(items[index], depth + 1),
    ).join();
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(/** @type {unknown[]} */ (value))}]`;
  if (value instanceof Map || value instanceof Set) return `${kindOf(value)} {${list([...value])}}`;
  if (kindOf(value) !== "Object") return `[${kindOf(value)}]`;
  return `{${Object.entries(value).map(([key, item]) => `${key}:${show(item, depth + 1)}`)}}`;
}

/** The name of a value's built-in type, such as "Int32Array". @param {unknown} value */
export function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
