// The module against the usual JavaScript solution, in one page, taking turns.

/** Runs in the page. Returns the median milliseconds of each route, and the wasm memory used. */
async function time({ players: size, callings: count, form, rounds, alone }) {
  function solution(players, callings) {
    const order = [...players];
    const places = new Map();
    for (let place = 0; place < order.length; place++) places.set(order[place], place);
    for (const name of callings) {
      const place = places.get(name);
      const ahead = order[place - 1];
      order[place - 1] = name;
      order[place] = ahead;
      places.set(name, place - 1);
      places.set(ahead, place);
    }
    return order;
  }

  let seed = 178_871;
  const below = (bound) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  const names = new Set();
  while (names.size < size) {
    names.add(String.fromCharCode(...Array.from({ length: 3 + below(8) }, () => 97 + below(26))));
  }
  const order = [...names];
  const called = Array.from({ length: count }, () => {
    const place = 1 + below(size - 1);
    [order[place - 1], order[place]] = [order[place], order[place - 1]];
    return order[place - 1];
  });

  const separator = { spaces: " ", commas: "," }[form];
  const lists = [[...names], called];
  const written = separator ? lists.map((list) => list.join(separator)).join("\n") : JSON.stringify(lists);
  const parse = separator ? (text) => text.split("\n").map((line) => line.split(separator)) : JSON.parse;
  const bytes = new TextEncoder().encode(written);
  const text = new TextDecoder().decode(bytes);
  const [players, callings] = parse(text);

  const baton = await import("./baton.js");
  const { memory } = await baton.default();
  const routes = {
    string: () => baton.solveText(text)[0].answer,
    stringJs: () => solution(...parse(text)),
    bytes: () => baton.solveText(bytes)[0].answer,
    bytesJs: () => solution(...parse(new TextDecoder().decode(bytes))),
    arrays: () => baton.race(players, callings),
    arraysJs: () => solution(players, callings),
  };
  if (alone) for (const route of ["stringJs", "bytesJs", "arraysJs"]) delete routes[route];
  const answer = order.join();
  const times = Object.fromEntries(Object.keys(routes).map((route) => [route, []]));
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [route, run] of Object.entries(routes)) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const start = performance.now();
      const result = run();
      const elapsed = performance.now() - start;
      if (result.join() !== answer) throw new Error(`The route "${route}" gave a wrong answer.`);
      if (round > 0) times[route].push(elapsed);
    }
  }
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  const medians = Object.entries(times).map(([route, values]) => [route, median(values)]);
  return { ...Object.fromEntries(medians), input: bytes.length, memory: memory.buffer.byteLength };
}

/** Each run has a page of its own, since wasm memory never shrinks. */
async function run(browser, url, settings) {
  const page = await browser.newPage();
  await page.route(`${url}blank`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  const result = await page.evaluate(time, settings);
  await page.close();
  return result;
}

const ROUTES = { string: "solveText(string)", bytes: "solveText(bytes)", arrays: "race(arrays)" };
const ms = (time) => `${time.toFixed(1)} ms`;
const mb = (size) => `${(size / 1e6).toFixed(1)} MB`;
const times = (ratio) => `${ratio.toFixed(1)}×`;

function rows(label, result, base) {
  const speeds = Object.entries(ROUTES).map(([route, name]) => {
    const [time, other] = [result[route], base ? base[route] : result[`${route}Js`]];
    return {
      input: label,
      measure: name,
      baton: ms(time),
      against: `${base ? "full size" : "JavaScript"} ${ms(other)}`,
      ratio: base ? `${times(time / other)} the time` : `${times(other / time)} as fast`,
    };
  });
  const memory = {
    input: label,
    measure: "wasm memory",
    baton: mb(result.memory),
    against: `input ${mb(result.input)}`,
    ratio: `${times(result.memory / result.input)} the input`,
  };
  return [...speeds, memory];
}

export async function measure({ browser, url }) {
  const full = { players: 50_000, callings: 1_000_000, rounds: 9 };
  const json = await run(browser, url, { ...full, form: "JSON" });
  const spaces = await run(browser, url, { ...full, form: "spaces" });
  const commas = await run(browser, url, { ...full, form: "commas" });
  const tenfold = await run(browser, url, {
    players: 500_000,
    callings: 10_000_000,
    rounds: 5,
    form: "JSON",
    alone: true,
  });
  return [
    ...rows("JSON", json),
    ...rows("spaces", spaces),
    ...rows("commas", commas),
    ...rows("JSON × 10", tenfold, json),
  ];
}
