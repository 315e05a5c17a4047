import math
import sys
import numpy as np
from typing import List

sys.stdin = open("input.txt")
input = sys.stdin.readline
sys.setrecursionlimit(10**6)
n = int(input())
lines = []
while (line := sys.stdin.readline()) != "end":
    lines.append(line)


def solution(n: int, words: List[str]) -> List[int]:
    for count in range(2, len(words) + 1):
        if len(set(words[:count])) < count or words[count - 2][-1] != words[count - 1][0]:
            return [count % n or n, float(math.ceil(count / n))]
    return [0, 0]


if __name__ == "__main__":
    print(solution(n, lines))
exit()
