def solution(n: int, words: list) -> list:  # @setup
    used = {words[0]}  # @seed
    for i in range(1, len(words)):  # @next
        word = words[i]
        linked = word[0] == words[i - 1][-1]
        if word in used or not linked:  # @check
            return [i % n + 1, i // n + 1]  # @answer
        used.add(word)  # @remember
    return [0, 0]  # @return
