def solution(players: list, callings: list) -> list:
    rank_of = {name: i for i, name in enumerate(players)}  # @setup
    name_at = dict(enumerate(players))
    for name in callings:  # @next
        i = rank_of[name]  # @lookup
        ahead = name_at[i - 1]  # @ahead
        rank_of[name], rank_of[ahead] = i - 1, i  # @rerank
        name_at[i - 1], name_at[i] = name, ahead  # @swap
    ranks = sorted(name_at)  # @sort
    return [name_at[i] for i in ranks]  # @return
