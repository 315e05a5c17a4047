/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  // @setup
  for (const name of callings) {
    // @next
    const i = players.indexOf(name); // @search
    const ahead = players[i - 1]; // @ahead
    [players[i - 1], players[i]] = [name, ahead]; // @swap
  }
  return players; // @return
}
