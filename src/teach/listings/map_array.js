/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  const rankOf = new Map(); // @setup
  for (const [i, name] of players.entries()) {
    rankOf.set(name, i);
  }
  for (const name of callings) {
    // @next
    const i = rankOf.get(name); // @lookup
    const ahead = players[i - 1]; // @ahead
    rankOf.set(name, i - 1).set(ahead, i); // @rerank
    [players[i - 1], players[i]] = [name, ahead]; // @swap
  }
  return players; // @return
}
