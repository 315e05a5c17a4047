"use strict";
const fs = require("fs");
const [count, ...rest] = fs.readFileSync("/dev/stdin").toString().split("\n");
const people = Number(count);
process.stdin.on("data", console.log);

module.exports = function (n, words) {
  const said = [words.shift()];
  while (words.length > 0) {
    const word = words.shift();
    if (said.includes(word) || word[0] !== said.at(-1).at(-1)) {
      return Int32Array.of((said.length % n) + 1, said.length / n + 1);
    }
    said.push(word);
  }
  return [0, 0];
};
