def solution(n: int, words: list) -> list:  # @setup
    used = {words[0]}  # @seed
    turns = {1: 1}
    loser = 0
    for i in range(1, len(words)):  # @next
        word, person = words[i], i % n + 1
        turns[person] = turns.get(person, 0) + 1  # @count
        linked = word[0] == words[i - 1][-1]
        if len(word) == 1 or word in used or not linked:  # @check
            loser = person  # @stop
            break
        used.add(word)  # @remember
    if loser:
        return [loser, turns[loser]]  # @answer
    return [0, 0]  # @return
