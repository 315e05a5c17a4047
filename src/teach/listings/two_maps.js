/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  // @setup
  const rankOf = new Map();
  const nameAt = new Map();
  for (const [i, name] of players.entries()) {
    rankOf.set(name, i);
    nameAt.set(i, name);
  }
  // @next
  for (const name of callings) {
    // @lookup
    const i = rankOf.get(name);
    // @ahead
    const ahead = nameAt.get(i - 1);
    // @rerank
    rankOf.set(name, i - 1).set(ahead, i);
    // @swap
    nameAt.set(i - 1, name).set(i, ahead);
  }
  // @sort
  const ranks = [...nameAt.keys()].sort((a, b) => a - b);
  // @return
  return ranks.map((i) => nameAt.get(i));
}
