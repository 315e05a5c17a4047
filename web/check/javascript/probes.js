// Calls that are written into the learner's code, to stop an endless loop and to see where time goes.
import { children, insert, lineOf } from "./syntax.js";

/** @import { AnyNode } from "acorn" */
/** @import { LineCost, Mode } from "../protocol.d.ts" */
/** @import { Edit } from "./syntax.js" */

/** The name by which the learner's code reaches its `Probe`. */
export const PROBE = "$batonProbe";
/** Thrown through the learner's code when its time is up. */
const TIME_IS_UP = Symbol("time is up");
/** Laps are limited as well as time, so that a loop that keeps allocating ends before the memory does. */
const GUARDED_LAPS_PER_MS = 5000;
const LAPS_PER_CLOCK_READING = 64;
const LOOPS = ["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"];

/**
 * The edits that put probes into `node`. A timed run gets none.
 * @param {AnyNode} node
 * @param {Mode} mode
 * @returns {Edit[]}
 */
export function probes(node, mode, inOptionalChain = false) {
  if (mode === "timed") return [];
  return children(node)
    .sort((a, b) => a.start - b.start)
    .flatMap((child) => {
      const inner = probes(child, mode, inOptionalChain || node.type === "ChainExpression");
      /** @param {string} before @param {string} after */
      const around = (before, after) => [insert(child.start, before), ...inner, insert(child.end, after)];
      if (LOOPS.includes(node.type) && "body" in node && child === node.body) {
        return around(`{${PROBE}.lap(${lineOf(node)});`, "}");
      }
      if (mode !== "profiled") return inner;
      if (node.type === "BlockStatement" && !("directive" in child)) {
        return around(`;${PROBE}.enter(${lineOf(child)});`, "");
      }
      // Wrapping a link of an optional chain would break its short circuit.
      const isLink = inOptionalChain || node.type === "ChainExpression";
      if (child.type === "CallExpression" && child.callee.type === "MemberExpression" && !isLink) {
        return around(` ${PROBE}.returned(${lineOf(child.callee.property)},`, ")");
      }
      return inner;
    });
}

/** Watches one run. */
export class Probe {
  /** Whether the run was stopped, even if the learner's code caught that. */
  expired = false;
  /** The index of the top-level statement that is running. */
  statement = 0;
  /** @type {Map<number, LineCost>} */
  #costs = new Map();
  #laps = 0;
  #line = 1;
  #since = performance.now();
  #deadline;
  #mostLaps;
  #isProfiling;

  /** @param {Mode} mode @param {number} limit */
  constructor(mode, limit) {
    this.#deadline = this.#since + limit;
    this.#mostLaps = limit * GUARDED_LAPS_PER_MS;
    this.#isProfiling = mode === "profiled";
  }

  get lines() {
    return [...this.#costs.values()];
  }

  /** The loop on `line` goes round once more. @param {number} line */
  lap(line) {
    this.#laps += 1;
    if (this.#isProfiling) this.#cost(line).hits += 1;
    else this.expired ||= this.#laps > this.#mostLaps;
    this.#stopIf(this.#laps % LAPS_PER_CLOCK_READING === 0 && performance.now() > this.#deadline);
  }

  /** The statement on `line` begins. @param {number} line */
  enter(line) {
    this.#charge(this.#line);
    this.#line = line;
  }

  /**
   * A method that was called on `line`, such as `indexOf`, has returned `value`.
   * @template T
   * @param {number} line
   * @param {T} value
   */
  returned(line, value) {
    this.#charge(line);
    this.#line = line;
    return value;
  }

  /** The clock is coarse, but its ticks fall on each line in proportion to its time. @param {number} line */
  #charge(line) {
    const now = performance.now();
    if (now > this.#since) this.#cost(line).milliseconds += now - this.#since;
    this.#since = now;
    this.#stopIf(now > this.#deadline);
  }

  /** @param {number} line */
  #cost(line) {
    const cost = this.#costs.get(line) ?? { line, hits: 0, milliseconds: 0 };
    this.#costs.set(line, cost);
    return cost;
  }

  /** @param {boolean} isLate */
  #stopIf(isLate) {
    this.expired ||= isLate;
    if (this.expired) throw TIME_IS_UP;
  }
}
