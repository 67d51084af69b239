"""Helpers that tests, mutants and benchmarks share."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

from pyport import locations
from pyport.octave.installation import find_octave, octave_environment

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = Path(locations.__file__).parent  # in the checkout, or as installed
NO_OCTAVE = {"OCTAVE_EXECUTABLE": "/no/such/octave"}


def python(*arguments, cwd=ROOT, env=None):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        check=False,
    )


def pyport(*arguments, **options):
    return python("-m", "pyport", *arguments, **options)


def run_as_matlab(folder):
    """Bare Octave stands in for MATLAB, on a folder from ``capture --for-matlab``."""
    command = [find_octave(), "--norc", "--no-window-system", "run_capture.m"]
    env = os.environ | octave_environment(find_octave())
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr


def strict_json(result):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    assert result.stdout, result.stderr
    return json.loads(result.stdout, parse_constant=refuse)


def assert_refused(result, *words):
    """Exit 2 with one line that holds each of the words, and no result."""
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    for word in words:
        assert word in result.stderr


def write_data_set(folder, x, t):
    folder.mkdir(parents=True, exist_ok=True)
    np.savetxt(folder / "own_inputs.txt", x, "%.17g")
    np.savetxt(folder / "own_outputs.txt", t, "%.17g")
    return folder


def copy_project(folder):
    """A checkout in `folder`: run from there, ``python -m pyport`` is that copy."""
    for name in ("pyport", "matlab_ref", "data"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def edit(path, old, new):
    """Replace text that stands exactly once in the file."""
    text = path.read_text()
    if text.count(old) != 1:
        raise LookupError(f"{old!r} stands {text.count(old)} times in {path.name}")
    path.write_text(text.replace(old, new))


def assert_same_bits(expected, actual):
    expected, actual = (np.ravel(np.asarray(side, float)) for side in (expected, actual))
    assert [number.hex() for number in actual.tolist()] == [n.hex() for n in expected.tolist()]
