const NOBODY = null;
const solution = () => NOBODY;

const NOBODY = [0, 0];
const solution = function (n, words) {
  let answer = NOBODY;
  outer: for (let turn = 0; turn * n < words.length; turn++)
    for (const [person, word] of words.slice(turn * n, turn * n + n).entries()) {
      const before = words.slice(0, turn * n + person);
      if (before.length === 0 || (!before.includes(word) && before.pop().endsWith(word[0]))) continue;
      answer = [person + 1, turn + 1];
      break outer;
    }
  return answer;
};
