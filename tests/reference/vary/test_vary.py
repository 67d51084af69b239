"""`capture --vary`: the bugs that it finds, the calls that it drops, and what it may not touch."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyport
from pyport.errors import InputError
from pyport.matlab.values import size_and_class
from pyport.mfile.syntax.literals import literal_value
from pyport.mfile.syntax.signature import Signature
from pyport.reference.examples import VARIED_KINDS
from pyport.reference.vary.changes import Arguments, Changer
from pyport.reference.vary.reading import Reading
from pyport.reports.board_text import json_board
from pyport.reports.varied_calls import matlab_text, python_text
from tests import support
from tests.reference.vary.hidden_bugs import HIDDEN, PRELUDE, write


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("hidden"))
    pyport.capture(folder / "demo.m", folder / "calls", vary=True)
    return folder


def test_it_finds_each_bug_that_the_driver_hides_and_passes_the_careful_port(varied):
    assert pyport.replay(varied / "calls", varied / "careful.py")
    board = pyport.replay(varied / "calls", varied / "buggy.py", no_origin=True)
    assert sorted(board.having("failed")) == sorted(HIDDEN)
    assert not any(row.calls_failed for row in board.functions.values())


def test_a_failure_comes_with_its_change_its_two_calls_and_its_line(varied):
    board = pyport.replay(varied / "calls", varied / "buggy.py", only="tariff")
    assert "call 1, with kwh = 350" in str(board)
    assert "MATLAB   c = tariff(350)\n  Python   tariff(kwh=350)\n" in str(board)
    shown = json_board(board)["functions"]["tariff"]
    assert (shown["calls"], shown["failed_calls"], shown["failed_varied_calls"]) == (1, 0, 1)
    assert shown["variation"]["kind"] == "values"
    assert shown["first_difference"]["origin"]["script_line"] == 2


def test_the_smallest_failing_call_is_shown(varied):
    row = pyport.replay(varied / "calls", varied / "buggy.py", only="halves").functions["halves"]
    sizes = [one.example.given.inputs["x"].size for one in row.varied.findings if one.fails]
    assert row.failing_call.given.inputs["x"].size == min(sizes) < max(sizes)


def test_only_a_call_at_an_edge_may_be_refused(varied, tmp_path):
    def row(body):
        (tmp_path / "port.py").write_text(f"{PRELUDE}def peak(x): {body}\n")
        return pyport.replay(varied / "calls", tmp_path / "port.py", no_origin=True).functions[
            "peak"
        ]

    refusing = row("finite(x); return abs(x).max()")
    assert (refusing.status, bool(refusing.varied.refused)) == ("passed", True)
    assert row("finite(x); assert len(x) > 1; return abs(x).max()").status == "failed"
    assert row("return np.nan_to_num(abs(x), nan=99).max()").status == "failed"


def test_the_settings_narrow_the_kinds_that_count(varied, script):
    settings = script('[functions.peak]\nvary = ["values", "sizes"]', "pyport.toml")
    board = pyport.replay(varied / "calls", varied / "buggy.py", only="peak", settings=settings)
    assert board.passed
    assert "Varied calls that count for peak: values, sizes" in str(board)


def test_the_same_seed_gives_the_same_record_and_the_command_tells_the_lines(script, tmp_path):
    one = HIDDEN["centre"]
    script(f"function {one.signature}\n{one.body}\n", "centre.m")
    script(one.call + ";", "demo.m")
    plain = support.pyport("capture", "demo.m", "--out", "plain", cwd=tmp_path).stdout
    assert "--vary" in plain.splitlines()[-1]
    for out in "ab":
        done = support.pyport("capture", "demo.m", "--out", out, "--vary", 12, cwd=tmp_path)
    assert " ".join(done.stdout.splitlines()[1].split()) == "centre 1 1 2 of 3 12 3 of 3"
    assert (tmp_path / "a/record.json").read_bytes() == (tmp_path / "b/record.json").read_bytes()
    with pytest.raises(InputError, match="--for-matlab"):
        pyport.capture(tmp_path / "demo.m", tmp_path / "c", vary=True, for_matlab=True)


def test_it_stays_where_a_function_makes_sense_and_harms_nothing(script, tmp_path):
    log = tmp_path / "outside/log.txt"
    log.parent.mkdir()
    code = {
        "root": "y = sqrt(x);",
        "warns": "if x > 3, warning('large'); end\ny = x;",
        "loops": "y = 0;\nwhile x ~= 1, x = x / 2; y = y + 1; end",
        "grows": "y = numel(zeros(10 ^ ceil(x) + 1));",
        "hangs": "y = x;\nif x > 2, y = max(svd(ones(4000) + eye(4000))); end",
        "logs": f"f = fopen('{log}', 'a'); fprintf(f, 'x'); fclose(f);\ny = x;",
        "removes": "if x < 0, delete('none.txt'); end\ny = x;",
        "commands": "y = helper(x);\nfunction y = helper(x)\ny = x; if x < 0, system('true'); end",
    }
    for name, body in code.items():
        script(f"function y = {name}(x)\n{body}\n", f"code/{name}.m")
    demo = script("".join(f"{name}(2);" for name in code), "code/demo.m")
    record = pyport.capture(demo, tmp_path / "calls", vary=4)
    tried = {
        name: [call.given.inputs["x"] for call in function.calls if call.variation]
        for name, function in record.functions.items()
    }
    assert log.read_text() == "x"
    assert [name for name, xs in tried.items() if not xs] == ["commands", "helper", "removes"]
    assert "removes is not varied, since it deletes files (delete)" in record.captures[0].notes
    assert not any(x < 0 for x in tried["root"])
    assert not any(x > 3 for x in tried["warns"] + tried["grows"])
    assert not any(x > 2 for x in tried["hangs"])
    assert all(np.log2(x) % 1 == 0 for x in tried["loops"])


def test_objects_are_varied_too(script, tmp_path):
    script(
        "classdef Valve\nproperties\nlimit = 2.7;\nend\nmethods\n"
        "function y = passes(v, x)\ny = x >= v.limit;\nend\nend\nend\n",
        "Valve.m",
    )
    pyport.capture(script("passes(Valve, 1.3);", "demo.m"), tmp_path / "calls", vary=True)
    port = "class Valve:\n    def passes(self, x): return x {} self.limit\n"
    assert pyport.replay(tmp_path / "calls", script(port.format(">="), "right.py"))
    assert not pyport.replay(tmp_path / "calls", script(port.format(">"), "wrong.py"))


@given(st.integers(0, 2**32 - 1))
def test_what_always_held_of_the_arguments_still_holds(seed):
    rng = np.random.default_rng(seed)
    half = np.triu(rng.random((5, 5)), 1)
    inputs = {"W": half + half.T, "t": np.arange(1.0, 6)[None] / 7, "k": np.float64(3)}
    reading = Reading(counts={"k"}, names=set(inputs))
    changer = Changer(Signature("f.m", tuple(inputs)), reading, [inputs], ["values"], rng)
    call = Arguments(inputs, 0)
    for _ in range(5):
        call = changer.further(call) or call
    W, t, k = call.inputs.values()
    assert np.array_equal(W, W.T)
    assert not W.diagonal().any()
    assert np.all(np.diff(t) >= 0)
    assert (k >= 1, k % 1) == (True, 0)


@given(st.integers(0, 2**32 - 1))
def test_both_texts_of_a_call_give_its_very_numbers(seed):
    inputs = {"A": np.random.default_rng(seed).normal(size=(3, 4))}
    rng = np.random.default_rng(seed)
    changer = Changer(Signature("f.m", ("A",)), Reading(), [inputs], VARIED_KINDS, rng)
    A = (changer.further(Arguments(inputs, 0)) or Arguments(inputs, 0)).inputs["A"]
    assert np.array_equal(eval(python_text(A)), A, equal_nan=True)
    if A.size:
        back = literal_value(matlab_text(A))
        assert size_and_class(back) == size_and_class(A)
        assert np.array_equal(back, A, equal_nan=True)
