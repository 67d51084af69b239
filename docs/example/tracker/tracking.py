"""The port of Tracker.m and trk_follow.m, as one would write it in Python."""

import time
from dataclasses import dataclass
from itertools import pairwise

import numpy as np


class Tracker:
    def __init__(self, start, alpha):
        self.position = start
        self.velocity = 0.0
        self.misses = []
        self._gain_alpha = alpha
        self._gain_beta = self.best_beta(alpha)

    def update(self, measured, dt):
        predicted = self.position + self.velocity * dt
        miss = measured - predicted
        self.position = predicted + self._gain_alpha * miss
        self.velocity += self._gain_beta * miss / dt
        self.misses.append(miss)
        return miss

    @staticmethod
    def best_beta(alpha):
        beta = alpha**2 / (2 - alpha)
        return beta


@dataclass
class Summary:
    largest_miss: float
    at: int
    seconds: float


def follow(tracker, sensor, times):
    started = time.perf_counter()
    for before, now in pairwise(times):
        tracker.update(sensor(now), now - before)
    at = int(np.argmax(np.abs(tracker.misses)))
    return Summary(abs(tracker.misses[at]), at, time.perf_counter() - started)
