"""The three outcomes, and the account of a pass, in each command and report."""

import numpy as np
import pytest

import pyport
from tests import support
from tests.test_pytest_plugin import run_pytest

ORBIT = "function [x, n] = orbit(x)\nfor k = 1:200, x = 3.9 * x * (1 - x); end\nn = 200;"
PORT = "def orbit(x):\n    for _ in range(200): x = 3.9 * (x - x * x)\n    return x, 200"


@pytest.fixture
def run(script, tmp_path):
    script(ORBIT, "orbit.m")
    script(PORT, "port.py")
    return lambda *words: support.pyport(*words, cwd=tmp_path)


def test_check_is_inconclusive_live_and_recorded_until_the_noise_is_accepted(run, tmp_path):
    words = ("check", "orbit.m", "port.py:orbit", "--input", "x=0.3")
    for source in ((), ("--record", "b.json"), ("--baseline", "b.json")):
        done = run(*words, *source, "--json", "--report", "page.html")
        report = support.strict_json(done)
        assert (done.returncode, report["passed"], report["outcome"]) == (1, False, "inconclusive")
        assert (report["inconclusive"], report["first_difference"]) == (["x"], None)
    for text in (run(*words).stdout, (tmp_path / "page.html").read_text()):
        for part in ("INCONCLUSIVE", "x, since chaos", "an earlier step", "--allow x=noise"):
            assert part in text
    done = run(*words, "--allow", "x=noise")
    assert (done.returncode, done.stdout.splitlines()[-1][-25:]) == (0, "held only within noise: x")


def test_replay_and_pytest_are_inconclusive_alike(run, script, tmp_path):
    run("capture", "orbit.m", "--input", "x=0.3", "--out", "calls")
    done = run("replay", "calls", "port.py", "--json", "--report", "board.html")
    report = support.strict_json(done)
    assert (done.returncode, report["outcome"], report["inconclusive"]) == (
        1,
        "inconclusive",
        ["orbit.x"],
    )
    assert report["functions"]["orbit"]["status"] == "inconclusive"
    assert "--allow orbit.x=noise" in (tmp_path / "board.html").read_text()
    assert run("replay", "calls", "port.py", "--allow", "orbit.x=noise").returncode == 0
    script(
        "import pyport\ntest_port = pyport.replay_tests('calls', 'port.py')\n"
        "def test_one(): pyport.assert_parity('orbit.m', 'port.py:orbit', (0.3,))",
        "test_it.py",
    )
    printed = run_pytest(tmp_path).stdout
    assert ("2 failed" in printed, printed.count("x, since chaos") >= 2) == (True, True)


def test_a_result_that_is_nan_on_only_some_inputs_passes(script):
    path = script("function y = f(x)\ny = 2 * x;", "f.m")
    assert pyport.check(path, lambda x: 2 * x, (np.nan,)).outcome == "inconclusive"
    assert pyport.check(path, lambda x: 2 * x, [(np.nan,), (1,)]).passed


def test_a_failure_in_the_last_digits_gives_the_option_that_accepts_it(script):
    def check(**options):
        return pyport.check(
            script("y = [1 2] / 3;"), lambda: {"y": [1 / 3 + 1e-11, 2 / 3]}, **options
        )

    assert "agrees to 10 digits" in check().first_difference.hints[0]
    assert check().first_difference.hints[0].endswith("--allow y=1e-10")
    assert check(allow={"y": 1e-10}).passed


def test_a_pass_says_what_it_did_not_check(script, tmp_path):
    script("function y = g(x)\ny = x / 3;\nif x > 9\ny = 0;\nend", "g.m")
    path = script("function [y, z] = f(x)\nif x > 0\ny = g(x);\nelse\ny = 0;\nend\nz = 1;", "f.m")
    options = {"baseline": tmp_path / "b.json"}
    pyport.record(path, lambda x: x / 3, (1,), **options)
    for source in ({}, options):
        text = str(pyport.check(path, lambda x: x / 3, (1,), **source))
        assert "Not reached: f.m, line 5\nNot reached: g.m, line 4\n" in text
        assert text.endswith("outputs not compared: z")
    assert "f.m, line" not in str(pyport.check(path, lambda x: max(x, 0) / 3, [(1,), (0,)]))

    script("classdef Box < handle\nmethods\nfunction delete(o)\nend\nend\nend", "Box.m")
    pyport.capture(script("y = f(1); Box;", "demo.m"), tmp_path / "calls")
    port = script("def f(x): return x * 0.1 / 0.3", "p.py")
    text = str(pyport.replay(tmp_path / "calls", port))
    assert "14 (14)         not compared: z" in text
    assert "Methods not recorded: Box.delete" in text
    assert text.endswith("1 output not compared; 1 method not recorded")
    port = script("def f(x): return x / 3, -999", "p.py")
    assert "z differs" in str(pyport.replay(tmp_path / "calls", port))


CHAOS = "x = 0.3; for k = 1:200, x(k + 1) = 3.9 * x(k) * (1 - x(k)); end;"


@pytest.mark.parametrize(
    ("code", "inputs", "returned"),
    [
        (CHAOS + "y = x(end) * 1e-9;", {}, {"y": 0}),
        (CHAOS + "y = [2001:2050; x(end - 49:end)]';", {}, {"y": np.c_[2001:2051, np.zeros(50)]}),
        ("n = 1; y = fminsearch(@(c) (c / 4.7e-9 - 1)^2, 1e-9);", {}, {"n": 1, "y": 0}),
        ("y = x .^ 2;", {"x": [1, 2, 3]}, {"x": [1, 2, 3]}),
        ("n = 1; y = struct();", {}, {"n": 1, "y": {"a": 5}}),
        ("y = int64(2)^53 + 1;", {}, {"y": 2.0**53}),
    ],
    ids=["tiny", "small series", "tiny solved", "input", "no fields", "int64"],
)
def test_what_shows_nothing_does_not_pass(script, code, inputs, returned):
    assert not pyport.check(script(code), lambda **_: returned, inputs).passed


def test_an_output_that_cannot_leave_octave_is_named(script):
    path = script("function [n, m, S] = f()\nn = 1; m = @sin; S = speye(1e6);", "f.m")
    assert str(pyport.check(path, lambda: (1, "", ""))).endswith("outputs not compared: m, S")


def test_a_port_may_fill_the_same_array_again(script):
    buffer = np.zeros(2)

    def port(rng):
        buffer[:] = rng.rand(1, 2)
        return {"y": buffer}

    assert pyport.check(script("y = rand(1, 2);"), port, seeds=range(3)).passed


def test_text_has_no_sign_to_allow(script):
    assert not pyport.check(script("y = 'a';"), lambda: {"y": "b"}, allow={"y": "sign"}).passed
