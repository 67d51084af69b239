import json
import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from pyport.octave.jobs import Job
from pyport.octave.session import Octave
from tests.selection.kinds import awkward_data

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


_WITHOUT_OCTAVE = (
    "selection/",
    "judge/",
    "article/",
    "reference/test_baselines",
    "datasets/",
    "cli/test_select",
    "cli/test_ports",
    "survey/",
    "tests/test_without_octave",
)


def pytest_collection_modifyitems(items):
    """Mark all that may touch Octave, which CI repeats on another version."""
    for item in items:
        if "octave" in item.fixturenames or not any(at in item.nodeid for at in _WITHOUT_OCTAVE):
            item.add_marker("octave")


@pytest.fixture(scope="session")
def octave():
    """Live Octave. Without one, its tests fail: they never skip."""
    with Octave() as session:
        session.start(2)
        yield session


@pytest.fixture
def script(tmp_path):
    """Write a file, by default a script, into the test's folder."""

    def write(text, name="script.m"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


@pytest.fixture
def evaluate(octave, script):
    """Run MATLAB code and return its variables."""
    return lambda code, seed=0, **inputs: octave.run(script(code), Job(inputs, seed)).variables


@pytest.fixture(scope="session")
def shared():
    if "PYPORT_TEST_DATA" not in os.environ:
        pytest.skip("needs data that is not ours to ship; set PYPORT_TEST_DATA to its folder")
    return Path(os.environ["PYPORT_TEST_DATA"]).resolve()


@pytest.fixture(scope="session")
def article(shared):
    return [np.loadtxt(shared / f"article/dataset1_{side}.txt") for side in ("inputs", "outputs")]


GENERATED_HARD_CASES = {
    "generated-timestamps": ("timestamps", "low noise"),  # powers of x overflow
    "generated-few-distinct-x": ("eight values", "large offset"),  # singular from order 8
    "generated-far-point": ("one far point", "plain"),
}


@pytest.fixture(
    params=[
        *GENERATED_HARD_CASES,
        *("few-distinct-x", "large-offset-t", "lognormal", "low-noise", "one-far-point"),
        *("symmetric-grid", "timestamps", "tiny-x", "two-clusters", "uniform", "years"),
    ]
)
def hard_case(request):
    """An awkward data set, as `x` and `t`. The generated ones never skip."""
    if request.param in GENERATED_HARD_CASES:
        x, t, _ = awkward_data(*GENERATED_HARD_CASES[request.param], rows=47, seed=0)
        return {"x": x.tolist(), "t": t.tolist()}
    folder = request.getfixturevalue("shared") / "hard-cases"
    return json.loads((folder / f"{request.param}.json").read_text())
