function solution(n, words) {
  const said = new Set();
  for (const word of words { // blamed
    said.add(word);
  }
}
