class Runner {
  constructor(name, ahead) {
    Object.assign(this, { name, ahead });
  }
}

exports.solution = (players, callings) => {
  const spot = new Map();
  let last = null;
  for (const name of players) spot.set(name, (last = new Runner(name, last)));
  for (const name of callings) {
    const behind = spot.get(name);
    [behind.name, behind.ahead.name] = [behind.ahead.name, name];
    spot.set(behind.name, behind).set(name, behind.ahead);
  }
  const order = [];
  for (; last; last = last.ahead) order.push(last.name);
  return order.reverse();
};
