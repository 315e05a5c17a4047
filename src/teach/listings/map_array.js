/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  // @setup
  const rankOf = new Map();
  for (const [i, name] of players.entries()) {
    rankOf.set(name, i);
  }
  // @next
  for (const name of callings) {
    // @lookup
    const i = rankOf.get(name);
    // @ahead
    const ahead = players[i - 1];
    // @rerank
    rankOf.set(name, i - 1).set(ahead, i);
    // @swap
    [players[i - 1], players[i]] = [name, ahead];
  }
  // @return
  return players;
}
