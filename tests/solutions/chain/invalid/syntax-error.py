def solution(n, words):
    said = set()
    for word in words  # blamed
        said.add(word)
