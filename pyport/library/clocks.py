"""Functions whose values tell when, or in which process, the code ran."""

CLOCKS = frozenset("clock cputime date getpid now tempname tic time timeit toc".split())  # noqa: SIM905
