"""Scripts with model-labelled ports: no wrong one passes, and no right one fails."""

import os
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from pyport.octave.jobs import Job
from pyport.parity.checking import check_live
from pyport.parity.deviations import Deviation
from pyport.parity.judging import judge_example
from pyport.parity.trials import Case, Trial
from pyport.port.forms import AS_GIVEN
from pyport.port.time_limits import TimeLimit
from pyport.reference.examples import Example
from pyport.reference.saved import without_noise
from pyport.reference.trees import tree_of
from pyport.reports.text import text_report

DATA = Path(os.environ.get("PYPORT_TEST_DATA", "none"))
OWN = Path(__file__).with_name("cases")
ORDINARY = (OWN, DATA / "verdict-cases/ordinary")
FOLDERS = (*ORDINARY, DATA / "verdict-cases/hard", DATA / "port-cases")
KNOWN_MISSES = {
    "long_sum:wrong_typed_pi": "it agrees to 9 digits, and so do the script's own reruns",
    "verlet_orbit:wrong_softening": "it moves no number by more than 1e-8",
}


@cache
def ports_in(folder):
    found = runpy.run_path(str(folder / "port.py"))
    return {name: port for name, port in found.items() if name.startswith(("right_", "wrong_"))}


def all_ports():
    for script in (script for parent in FOLDERS for script in sorted(parent.glob("*/script.m"))):
        for name in ports_in(script.parent):
            label = f"{script.parent.name}:{name}"
            is_known = label in KNOWN_MISSES
            marks = pytest.mark.xfail(is_known, reason=KNOWN_MISSES.get(label, ""), strict=True)
            yield pytest.param(script.parent, name, id=label, marks=marks)


def test_the_shared_cases_are_there(shared):
    assert all(list(folder.glob("*/script.m")) for folder in FOLDERS)


@pytest.mark.parametrize(("folder", "name"), list(all_ports()))
@np.errstate(all="ignore")
def test_a_port_gets_the_outcome_of_its_label(octave, folder, name):
    inputs = {path.stem[6:]: np.loadtxt(path) for path in folder.glob("input_*.txt")}
    trial = Trial(Case(folder / "script.m", ports_in(folder)[name]), inputs)
    outcome = check_live([trial], octave, exact=False)
    if name.startswith("wrong_"):
        must_fail = folder.parent == ORDINARY[1]
        assert outcome.outcome == "failed" if must_fail else not outcome.passed, text_report(
            outcome
        )
        return
    if outcome.inconclusive and folder.parent not in ORDINARY:
        accepted = dict.fromkeys(outcome.inconclusive, Deviation(noise=True))
        outcome = check_live([replace(trial, deviations=accepted)], octave, exact=False)
    assert outcome.passed, text_report(outcome)


@pytest.mark.parametrize("folder", [m.parent for m in sorted(ORDINARY[1].glob("*/script.m"))])
@np.errstate(all="ignore")
def test_without_noise_no_wrong_port_passes_and_no_right_one_fails(octave, folder):
    inputs = {path.stem[6:]: np.loadtxt(path) for path in folder.glob("input_*.txt")}
    left = octave.run(folder / "script.m", Job(inputs)).variables
    for name, port in ports_in(folder).items():
        trial = Trial(Case(folder / "script.m", port), inputs)
        with TimeLimit(60) as limit:
            attempt = trial.caller(limit).call(trial.given(0), AS_GIVEN)
        results = {variable: tree_of(left[variable]) for variable in attempt.variables}
        example = without_noise(Example(trial.given(0), results), "")
        finding = judge_example(example, attempt, trial.terms())
        passes = not (finding.fails or finding.disagreements)
        assert not (passes if name.startswith("wrong_") else finding.fails), name
