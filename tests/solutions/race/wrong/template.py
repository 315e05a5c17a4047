def solution(players, callings):
    answer = []
    return answer
