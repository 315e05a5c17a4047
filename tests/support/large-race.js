// A large race and its answer, made without the product.

export function largeRace(playerCount = 50_000, callingCount = 1_000_000) {
  let state = 1;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const names = new Set();
  while (names.size < playerCount) {
    names.add(String.fromCharCode(...Array.from({ length: 3 + below(8) }, () => 97 + below(26))));
  }
  const players = [...names];
  const places = Array.from({ length: callingCount }, () => 1 + below(playerCount - 1));

  /** The order after so many callings, each of which is passed to `called`. */
  const orderAt = (step, called = () => {}) => {
    const order = [...players];
    for (const place of places.slice(0, step)) {
      called(order[place]);
      [order[place - 1], order[place]] = [order[place], order[place - 1]];
    }
    return order;
  };
  const callings = [];
  const answer = orderAt(callingCount, (name) => callings.push(name));
  return { players, callings, answer, orderAt, text: `${JSON.stringify(players)}, ${JSON.stringify(callings)}` };
}
