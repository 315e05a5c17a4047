from dataclasses import dataclass
from itertools import cycle


def solution(n, words):
    return []


assert solution(2, ["tent", "tent"]) == [2, 1]


@dataclass
class Person:
    number: int
    turns: int = 0


def solution(n, words):
    said = []
    for person in cycle([Person(number + 1) for number in range(n)]):
        if not words:
            return [0, 0]
        person.turns += 1
        word = words.pop(0)
        if word in said or said and not said[-1].endswith(word[0]):
            return [person.number, person.turns]
        said.append(word)
