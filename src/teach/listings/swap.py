def solution(players: list, callings: list) -> list:  # @setup
    for name in callings:  # @next
        i = players.index(name)  # @search
        ahead = players[i - 1]  # @ahead
        players[i - 1], players[i] = name, ahead  # @swap
    return players  # @return
