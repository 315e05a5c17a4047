// Reads and rewrites source text. No rewrite adds or removes a line, so errors name the learner's own.

/** @import { AnyNode, Program } from "acorn" */
/** @typedef {{ start: number, end: number, text: string }} Edit */

/**
 * Parses what people keep in a file: scripts and modules alike, and names declared twice.
 * @param {typeof import("acorn")} acorn
 * @param {string} code
 * @returns {Program}
 */
export function parse(acorn, code) {
  const Lenient = acorn.Parser.extend(
    (Base) =>
      class extends Base {
        /** @this {any} @param {number} position @param {string} message */
        raiseRecoverable(position, message) {
          const isRedefinition = this.scopeStack.length === 1 && /already been declared|export/i.test(message);
          if (!isRedefinition) this.raise(position, message);
        }
      },
  );
  return Lenient.parse(code, {
    ecmaVersion: "latest",
    locations: true,
    allowAwaitOutsideFunction: /\bawait\b/.test(code),
    allowImportExportEverywhere: true,
  });
}

/** The line, counted from 1, on which `node` begins. @param {AnyNode} node */
export function lineOf(node) {
  return node.loc?.start.line ?? 1;
}

/** @param {AnyNode} node @returns {AnyNode[]} */
export function children(node) {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");
}

/**
 * `node` and everything in it, except what is inside a node that `isOpaque` picks.
 * @param {AnyNode} node
 * @param {(node: AnyNode) => boolean} isOpaque
 * @returns {AnyNode[]}
 */
export function descendants(node, isOpaque = () => false) {
  return [node, ...(isOpaque(node) ? [] : children(node).flatMap((child) => descendants(child, isOpaque)))];
}

/** @param {number} position @param {string} text @returns {Edit} */
export function insert(position, text) {
  return { start: position, end: position, text };
}

/**
 * Applies edits that do not overlap. Those at one position keep their order.
 * @param {string} code
 * @param {Edit[]} edits
 */
export function rewrite(code, edits) {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += code.slice(done, start) + text + code.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return result + code.slice(done);
}
