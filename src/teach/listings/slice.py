def solution(players: list, callings: list) -> list:  # @setup
    for name in callings:  # @next
        i = players.index(name)  # @search
        front, rear = players[: i - 1], players[i + 1 :]  # @cut
        ahead = players[i - 1]
        players = [*front, name, ahead, *rear]  # @join
    return players  # @return
