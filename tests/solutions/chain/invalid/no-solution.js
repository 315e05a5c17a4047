function answer(n, words) {
  return [0, 0];
}
