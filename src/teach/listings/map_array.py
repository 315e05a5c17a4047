def solution(players: list, callings: list) -> list:
    rank_of = {name: i for i, name in enumerate(players)}  # @setup
    for name in callings:  # @next
        i = rank_of[name]  # @lookup
        ahead = players[i - 1]  # @ahead
        rank_of[name], rank_of[ahead] = i - 1, i  # @rerank
        players[i - 1], players[i] = name, ahead  # @swap
    return players  # @return
