import numpy as np


def solution(n, words):
    return np.zeros(2).tolist()
