import assert from "node:assert";
import { describe, expect, it } from "vitest";

export const seat = (i, n) => [(i % n) + 1, Math.trunc(i / n) + 1];

export default function solution(n, words) {
  const i = words.findIndex((word, at) => words.indexOf(word) < at || (at > 0 && words[at - 1]?.at(-1) !== word[0]));
  return i < 0 ? [0, 0] : seat(i, n);
}

describe("word chain", () => {
  it("finds a repeat", () => expect(solution(2, ["tent", "tent"])).toEqual([2, 1]));
});
assert.ok(await Promise.resolve(true));
