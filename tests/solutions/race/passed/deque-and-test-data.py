import random
from collections import deque


def solution(players, callings):
    rank = dict(zip(players, range(len(players))))
    queue = deque(callings)
    while queue:
        name = queue.popleft()
        rank[name] -= 1
        i = rank[name]
        rank[players[i]] += 1
        players[i:i + 2] = name, players[i]
    return sorted(rank, key=rank.get)


players = [f"runner{i}" for i in range(50_000)]
callings = [random.choice(players) for _ in range(1_000_000)]
print(solution(players, callings))
