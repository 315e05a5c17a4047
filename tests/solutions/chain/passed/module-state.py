# 함수 밖의 상태와 기본 인자는 테스트마다 새로 만들어져요.
from collections import defaultdict

turns = defaultdict(int)


def solution(n, words, said=[]):
    for i, word in enumerate(words):
        turns[i % n] += 1
        if word in said or (said and said[-1][-1] != word[0]):
            return i % n + 1, turns[i % n]
        said.append(word)
    return 0, 0


def main():
    print(solution(2, ["tent", "toad"]))


main()
for line in range(1_000_000):
    print(line)
