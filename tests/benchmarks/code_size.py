"""Cost against the amount of code: what never runs, and ten times the functions or terms."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import growth, race, seconds
from tests.support import pyport

# Runs the command, and prints the most memory that any one of its processes has held.
MEASURED = """import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "pyport", *sys.argv[1:]], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)"""
UNREACHED = "function y = {name}(x)\ny = x;\n" + "y = y / 3 + sum(x(1:2)) * mean(x);\n" * 290


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def bench_unreached_code():
    files = {
        "f.m": "function y = f(x)\nz = feval(['half' num2str(1)], x);\ny = z + 1;\n",
        "half1.m": "function y = half1(x)\ny = x / 2;\n",
        "port.py": "def f(x):\n    z = x / 2\n    y = z + 2\n    return y\n",
    }
    more = {f"g{at}.m": UNREACHED.format(name=f"g{at}") for at in range(600)}
    words = "check", "f.m", "port.py:f", "--input", "x=3"
    with tempfile.TemporaryDirectory() as top:
        alone, among = write(Path(top, "a"), files), write(Path(top, "b"), files | more)
        assert "y = z + 2" in pyport(*words, cwd=among).stdout
        ours, theirs = (seconds(lambda at=at: pyport(*words, cwd=at), 5) for at in (among, alone))
        race("a failing check beside 6 MB of code", ours, "the same alone", theirs, goal=1 / 3)


def functions(count):
    files = {f"f{n}.m": f"function y = f{n}(x)\ny = x / 3 + {n};\n" for n in range(count)}
    port = "".join(f"def f{n}(x): return x / 3 + {n}\n" for n in range(count))
    return files | {"demo.m": "".join(f"f{n}(1);\n" for n in range(count)), "port.py": port}


def terms(count):
    total = " + ".join(f"x / {n}" for n in range(1, count + 1))
    port = f"def f(x):\n    y = sum(x / n for n in range(1, {count}))\n    return y\n"
    return {"f.m": f"function y = f(x)\ny = {total};\n", "demo.m": "f(1);\n", "port.py": port}


def rows(count):
    literal = "\n".join(f"{row}.25, {row}.5," for row in range(count))
    port = (
        f"import numpy as np\ndef f(x):\n    A = np.array([{literal}])\n    return A.mean() * x\n"
    )
    code = f"function y = f(x)\nA = [{literal}];\ny = sum(A(:)) * x;\n"
    return {"f.m": code, "demo.m": "f(1);\n", "port.py": port}


def cost(folder, *words):
    """Seconds, and megabytes."""
    found = []
    command = [sys.executable, "-c", MEASURED, *words]
    taken = seconds(lambda: found.append(subprocess.check_output(command, cwd=folder)), 0.1)
    return taken, float(found[-1])


def bench_growth_with_code():
    for code_base, size in ((functions, 50), (terms, 200), (rows, 1000)):
        with tempfile.TemporaryDirectory() as top:
            folders = [write(Path(top, str(n)), code_base(n)) for n in (size, 10 * size)]
            for words in (("capture", "demo.m", "--out", "calls"), ("replay", "calls", "port.py")):
                small, large = (cost(folder, *words) for folder in folders)
                name = f"{words[0]}, {size} {code_base.__name__}"
                growth(name, small[0], large[0], "s")
                growth(name, small[1], large[1], "MB")
