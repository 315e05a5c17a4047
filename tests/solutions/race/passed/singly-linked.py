class Spot:
    def __init__(self, name, ahead):
        self.name = name
        self.ahead = ahead


def solution(players, callings):
    spots = {}
    last = None
    for name in players:
        last = spots[name] = Spot(name, last)
    for name in callings:
        spot = spots[name]
        spot.name, spot.ahead.name = spot.ahead.name, name
        spots[name], spots[spot.name] = spot.ahead, spot
    order = []
    spot = last
    while spot:
        order.append(spot.name)
        spot = spot.ahead
    return order[::-1]
