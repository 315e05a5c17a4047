const _ = require("lodash");

function solution(n, words) {
  return _.times(2, () => 0);
}
