def solution(n, words):
    return [0, 0]


while True:  # blamed
    pass
