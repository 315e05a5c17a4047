/** @type {(players: string[], callings: string[]) => string[]} */
function solution(players, callings) {
  // @setup
  for (const name of callings) {
    // @next
    const i = players.indexOf(name); // @search
    const front = players.slice(0, i - 1); // @cut
    const rear = players.slice(i + 1);
    const ahead = players[i - 1];
    players = front.concat(name, ahead, rear); // @join
  }
  return players; // @return
}
