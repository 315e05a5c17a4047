function solution(n, words) {
  return solution(n, words); // blamed
}
