/** @type {(n: number, words: string[]) => number[]} */
function solution(n, words) {
  // @setup
  const used = new Set([words[0]]); // @seed
  for (let i = 1; i < words.length; i++) {
    // @next
    const word = words[i];
    const linked = words[i - 1].endsWith(word[0]);
    if (used.has(word) || !linked) {
      // @check
      return [(i % n) + 1, Math.floor(i / n) + 1]; // @answer
    }
    used.add(word); // @remember
  }
  return [0, 0]; // @return
}
