/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  const rankOf = new Map(); // @setup
  const nameAt = new Map();
  for (const [i, name] of players.entries()) {
    rankOf.set(name, i);
    nameAt.set(i, name);
  }
  for (const name of callings) {
    // @next
    const i = rankOf.get(name); // @lookup
    const ahead = nameAt.get(i - 1); // @ahead
    rankOf.set(name, i - 1).set(ahead, i); // @rerank
    nameAt.set(i - 1, name).set(i, ahead); // @swap
  }
  const ranks = [...nameAt.keys()].sort((a, b) => a - b); // @sort
  return ranks.map((i) => nameAt.get(i)); // @return
}
