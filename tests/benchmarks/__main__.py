"""`make bench`: every benchmark, or those whose name holds the word given."""

import sys

from tests.benchmarks import (
    capture,
    code_size,
    draws,
    origin,
    ports,
    replay,
    rewriting,
    scan,
    scripts,
    selection,
    suites,
)

if __name__ == "__main__":
    modules = ports, replay, selection, scripts, draws, rewriting, suites, scan, capture, origin
    modules += (code_size,)
    for module in modules:
        for name, benchmark in vars(module).items():
            if name.startswith("bench_") and all(word in name for word in sys.argv[1:]):
                benchmark()
