"""`pyport capture`, noise included, beside the same driver in bare Octave. Both are commands."""

import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import pyport
from pyport.octave.installation import find_octave, octave_environment
from tests.benchmarks.timing import command, race, seconds
from tests.support import ROOT

STEP = "function y = step(y, h)\ny = y + h * (1 - y * y);\nend\n"
LOOP = "y = 0; for k = 1:n, y = step(y, 1e-5); end\n"
CODE_BASES = {
    "a small function 100,000 times": {"demo": f"n = 1e5; {LOOP}", "step": STEP},
    "the same, three levels deep": {
        "demo": "study(1e5);\n",
        "study": "function e = study(n)\ne = solve(n) - tanh(1);\nend\n",
        "solve": f"function y = solve(n)\n{LOOP}end\n",
        "step": STEP,
    },
    "large matrices": {
        "demo": "A = rand(500); for k = 1:30, A = smooth_once(A); end\n",
        "smooth_once": "function A = smooth_once(A)\nA = A * A' / norm(A, 'fro') ^ 2;\nend\n",
    },
}


def bench_capture():
    with tempfile.TemporaryDirectory() as scratch:
        folders = {"the spike sorter": Path(scratch, "spikes")}
        shutil.copytree(ROOT / "docs/example/spikes/toolbox", folders["the spike sorter"])
        shutil.copy(ROOT / "docs/example/spikes/demo.m", folders["the spike sorter"])
        for name, files in CODE_BASES.items():
            folders[name] = Path(tempfile.mkdtemp(dir=scratch))
            for stem, text in files.items():
                (folders[name] / f"{stem}.m").write_text(text)
        for name, folder in folders.items():
            env = os.environ | octave_environment(find_octave())
            bare = command(find_octave(), "--norc", "-W", "demo.m", cwd=folder, env=env)
            words = ("capture", folder / "demo.m", "--out", Path(scratch, "record"))
            ours = seconds(command(sys.executable, "-m", "pyport", *words))
            race(f"capture: {name}", ours, "bare Octave", seconds(bare), goal=0.1)


def bench_vary():
    example = ROOT / "docs/example/spikes"
    capture = "capture", example / "demo.m", "--path", example / "toolbox", "--out"
    with tempfile.TemporaryDirectory() as scratch:
        plain, varied = Path(scratch, "plain"), Path(scratch, "varied")
        theirs = seconds(command(sys.executable, "-m", "pyport", *capture, plain))
        ours = seconds(command(sys.executable, "-m", "pyport", *capture, varied, "--vary"))
        race("capture --vary: the spike sorter", ours, "a plain capture", theirs, goal=0.2)
        small, large = ((folder / "record.json").stat().st_size for folder in (plain, varied))
        print(f"its record takes {large / small:.1f} times the space")

        def per_call(folder):
            replay = partial(pyport.replay, folder, example / "spikes.py")
            calls = sum(len(row.function.calls) for row in replay().functions.values())
            return seconds(replay) / calls

        race("replay of one varied call", per_call(varied), "a recorded one", per_call(plain), 0.5)
