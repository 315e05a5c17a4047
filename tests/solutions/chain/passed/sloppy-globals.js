// 선언 없이 쓴 변수와 함수 밖의 상태
const said = new Set()
solution = (n, words) => {
  Map = location = 0
  for (i = 0; i < words.length; i++) {
    if (said.has(words[i]) || (i && !words[i].startsWith(last))) return [i % n + 1, ~~(i / n) + 1]
    said.add(words[i])
    last = words[i].slice(-1)
  }
  return [0, 0]
}
console.log(solution(2, ["tent", "toad"]))
for (line = 0; line < 1e8; line++) console.log(line)
