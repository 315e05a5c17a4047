/** @type {(n: number, words: string[]) => number[]} */
function solution(n, words) {
  // @setup
  const used = new Set([words[0]]); // @seed
  const turns = new Map().set(1, 1);
  let loser = 0;
  for (let i = 1; i < words.length; i++) {
    // @next
    const word = words[i];
    const person = (i % n) + 1;
    turns.set(person, (turns.get(person) ?? 0) + 1); // @count
    const linked = words[i - 1].endsWith(word[0]);
    if (word.length === 1 || used.has(word) || !linked) {
      // @check
      loser = person; // @stop
      break;
    }
    used.add(word); // @remember
  }
  if (loser) return [loser, turns.get(loser)]; // @answer
  return [0, 0]; // @return
}
