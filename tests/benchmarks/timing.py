"""Time ours against a peer's in one run, and print the ratio beside its goal."""

import os
import subprocess
import time
import tracemalloc
from pathlib import Path

from pyport.locations import SAMPLE
from tests.support import ROOT

DATA = Path(os.environ.get("DATA") or SAMPLE).resolve()


def seconds(work, budget=2.0):
    """The least of as many runs as fit in the budget; at least two, unless one is over 5 s."""
    times = []
    while not times or sum(times) < budget or (len(times) < 2 and times[0] < 5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def command(*words, **options):
    return lambda: subprocess.run(
        list(map(str, words)), check=True, capture_output=True, **({"cwd": ROOT} | options)
    )


def race(name, ours, peer_name, theirs, goal=None):
    """`ours` and `theirs` are seconds. `goal` is the least that theirs / ours should be."""
    ratio = theirs / ours
    verdict = "" if goal is None else f"  goal {goal:.3g}x" + " MISSED" * (ratio < goal)
    print(
        f"{name:42}{ours * 1e3:9.2f} ms  {peer_name:26}{theirs * 1e3:9.1f} ms",
        f"{ratio:7.1f}x{verdict}",
        flush=True,
    )


def growth(name, small, large, unit="ms"):
    print(
        f"{name:42}{small:9.1f} -> {large:.1f} {unit}, {large / small:.1f}x for 10x the size",
        flush=True,
    )
