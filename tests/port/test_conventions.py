"""Ports in Python's own forms, and the settings for those that need one."""

import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyport
from pyport.errors import InputError
from pyport.port.selectors import Selector
from tests import support
from tests.test_pytest_plugin import run_pytest

CODE = {
    "demo": """
        opts = struct('maxIter', 3, 'stepSize', 0.5, 'values', [1 2]);
        circ_run([1 2 4], opts); [lo, hi] = circ_range([4 1 7]);
        circ_named(2, 'scaleBy', 3, 'Shift', 1); circ_named(2, struct('scaleBy', 2));
        circ_all(1, 2, 3); circ_root(-4 + 1i); circ_root(-4); circ_kind(1i); circ_kind(2);
        circ_pick([5 6 7], [3 1]); circ_square(sparse([1 2; 0 3])); circ_gap(7, 2);
        circ_edges([1 2 0.5; 3 1 0.25]); circ_skip(1, [], 5);""",
    "circ_run": "function info = circ_run(x, opts)\ninfo.lastValue = sum(x) * opts.stepSize "
    "+ opts.maxIter + opts.values(2);\n[~, info.best] = max(x); info.message = 'done';",
    "circ_range": "function [lowValue, highValue] = circ_range(x)\n"
    "lowValue = min(x); highValue = max(x);",
    "circ_named": """function y = circ_named(x, varargin)
        o = struct(varargin{:}); y = x * o.scaleBy;
        if isfield(o, 'Shift'), y = y + o.Shift; end""",
    "circ_all": "function y = circ_all(varargin)\ny = sum([varargin{:}]);",
    "circ_root": "function y = circ_root(z)\ny = sqrt(z);",
    "circ_kind": "function y = circ_kind(z)\ny = isreal(z);",
    "circ_pick": "function y = circ_pick(x, at)\ny = x(at);",
    "circ_square": "function B = circ_square(A)\nB = A * A;",
    "circ_gap": "function y = circ_gap(a, b)\ny = a - b;",
    "circ_edges": "function edges = circ_edges(edges)\n"
    "edges(:, 3) = edges(:, 3) .* edges(:, 1);\nedges = edges(:, [2 1 3]);",
    "circ_skip": "function y = circ_skip(a, b, c)\nif isempty(b), b = 2; end\ny = a + b * c;",
}
PORT = """
from collections import namedtuple
from dataclasses import dataclass, replace
from types import SimpleNamespace
import numpy as np
@dataclass(frozen=True)
class Options:
    max_iter: int
    step_size: float
    values: np.ndarray
    def last(self, x): return x.sum() * self.step_size + self.max_iter + self.values[1]
@dataclass
class Info:
    last_value: float
    best: int
    message: str = "done"
def run(x, opts: Options): return Info(opts.last(x), np.argmax(x) + 1)
def range_(x): return namedtuple("Range", "high_value low_value")(x.max(), x.min())
def named(x, **options): return x * options["scale_by"] + options.get("shift", 0)
def all_(*terms): return sum(terms)
def root(z): return np.sqrt(z)
def kind(z): return not np.iscomplexobj(z)
def pick(x, at): return x[at.astype(int) - 1]
def square(A): return A @ A
def gap(a, b): return a - b
def edges(e): return np.column_stack([e[:, 1], e[:, 0], e[:, 2] * e[:, 0]])
def skip(a, b=2, c=0): return a + b * c
"""
PREFIX = 'prefix = "circ_"\n'


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("code")
    for name, code in CODE.items():
        (folder / f"{name}.m").write_text(code + "\n")
    pyport.capture(folder / "demo.m", folder / "calls")
    return folder


@pytest.fixture
def replay(captured, tmp_path, monkeypatch):
    """With further lines of the port, and these settings in a folder above the working one."""
    monkeypatch.chdir(shutil.copytree(captured, tmp_path / "code"))

    def replayed(more="", settings=PREFIX):
        (tmp_path / "code/port.py").write_text(f"{PORT}{more}\n")
        (tmp_path / "pyport.toml").write_text(settings)
        return pyport.replay("calls", "port.py", no_origin=True)

    return replayed


@pytest.mark.parametrize(
    "more",
    [
        "",
        "def run(x, opts): return Info(opts.last(x), 3)",
        "def run(x, opts): return Info(replace(opts, max_iter=3).last(x), 3)",
        "def run(x, opts): return Info(Options(**opts).last(x), 3)",
        "def run(x, o): return Info(7 * o.step_size + o.maxIter + o.values[1], 3)",
        "def run(x, o): return Info(7 * o['stepSize'] + o.get('max_iter', 9) + 2, 3)",
        "def run(x, max_iter, step_size, values): return Info(7 * step_size + max_iter + 2, 3)",
        "def run(x, o): return {'last_value': 8.5, 'best': 3, 'message': 'done'}",
        "def run(x, o): return SimpleNamespace(lastValue=8.5, best=3, message='done', own=1)",
        "def range_(x): return {'low_value': 1, 'high_value': 7}",
        "def named(x, scale_by=1, shift=0): return x * scale_by + shift",
    ],
)
def test_pythons_own_forms_need_no_setting(replay, more):
    board = replay(more)
    assert len(board.having("passed")) == len(CODE) - 1, str(board)


@pytest.mark.parametrize(
    ("more", "lines"),
    [
        ("def pick(x, at): return x[at]", ['zero_based = ["at"]']),
        ("def run(x, o): return Info(8.5, np.argmax(x))", ['zero_based = ["info.best"]']),
        ("def square(A): return A * A", ['sparse = "matrix"']),
        ("def gap(p, q): return q - p", ['arguments = ["b", "a"]']),
        ("def run(x, o): return {'last_value': 8.5, 'best': 3}", ['ignore = ["info.message"]']),
        (
            "def run(x, o): return {'last_value': 8.5, 'best': 3, 'message': 'done', 'own': 1}",
            ['ignore = ["info.own"]'],
        ),
        (
            "def edges(e): return np.column_stack([e[:, 1], e[:, 0], e[:, 2] * (e[:, 0] + 1)])",
            None,
        ),
    ],
)
def test_the_lines_that_the_report_offers_mend_the_failure(replay, more, lines):
    board = replay(more)
    (row,) = (board.functions[name] for name in board.having("failed"))
    assert row.suggestion[0] == f"[functions.{row.function.name}]"
    assert row.suggestion[1:] == lines or not lines
    assert "\n  ".join(row.suggestion) in str(board)
    assert replay(more, PREFIX + "\n".join(row.suggestion)).passed


def test_a_prefix_is_offered_and_a_real_bug_gets_no_setting(replay):
    assert 'prefix = "circ_"' in str(replay(settings=""))
    assert not replay("def gap(a, b): return a + b").functions["circ_gap"].suggestion


def test_each_setting_and_the_report_of_those_that_weaken(replay):
    more = "del gap\ndef other(b, a, sign=1): return sign * (a - b)\n"
    more += "def pick(x, at): return np.sort(x[at])\ndef run(x, o): return Info(8.5, 3, 'ok')"
    settings = f"""{PREFIX}complete = true
        [functions."*"]
        zero_based = ["at"]
        [functions.circ_gap]
        port = "other"
        arguments = ["a", "b"]
        keywords = {{ sign = -1 }}
        [functions.circ_pick]
        allow = {{ y = "order" }}
        [functions.circ_run]
        ignore = ["info.message"]"""
    board = replay(more, settings)
    assert board.passed, str(board)
    assert "Allowed: circ_pick.y=order\nIgnored by the settings: circ_run.info.message" in str(
        board
    )
    incomplete = replay(more + "\ndel root", settings)
    assert (incomplete.outcome, incomplete.missing) == ("failed", ["circ_root"])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("prefx = 'a'", "did you mean prefix?"),
        ("complete = 'yes'", "must be true or false"),
        ("sparse = 'matrices'", "did you mean matrix?"),
        ("zero_based = ['at']", r"under \[functions"),
        ("[functions.circ_pick]\nprefix = 'a'", "at the top"),
        ("[functions.circ_pik]\nport = 'pick'", "did you mean circ_pick?"),
        ("[functions.circ_pick]\nzerobased = ['at']", "did you mean zero_based?"),
        ("[functions.circ_pick]\nalow = { y = 'order' }", "did you mean allow?"),
        ("[functions.circ_pick]\nzero_based = ['att']", "did you mean at?"),
        ("[functions.circ_pick]\nzero_based = ['at(9)']", "matches nothing"),
        ("[functions.circ_pick]\nzero_based = ['at(k)']", "is no name"),
        ("[functions.circ_pick]\narguments = ['xx']", "did you mean x?"),
        ("[functions.circ_pick]\nport = 'pik'", "did you mean pick?"),
        ("[functions.circ_pick]\nallow = { y = 'any' }", "sign, order"),
        ("[functions.circ_pick]\nvary = ['size']", "did you mean sizes?"),
        ("[functions.circ_run]\nignore = ['info.mesage']", "did you mean info.message?"),
        ("[functions.'*']\nzero_based = ['nowhere']", "any function"),
        ("prefix = circ_", "line 1"),
    ],
)
def test_a_mistake_in_the_settings_is_named(replay, settings, words):
    with pytest.raises(InputError, match=rf"pyport\.toml: .*{words}"):
        replay(settings=settings)


def test_check_and_pytest_take_the_same_file(replay, tmp_path):
    settings = PREFIX + '[functions.circ_pick]\nzero_based = ["at"]\n[functions.circ_gap]\n'
    assert replay("def pick(x, at): return x[at]", settings)
    inputs = {"x": np.array([5.0, 6, 7]), "at": np.array([2.0, 1])}
    assert pyport.check("circ_pick.m", "port.py:pick", inputs)
    (tmp_path / "code/test_it.py").write_text(
        "import pyport\ntest_it = pyport.replay_tests('calls', 'port.py')"
    )
    assert "11 passed" in run_pytest(tmp_path / "code", env=support.NO_OCTAVE).stdout
    (tmp_path / "pyport.toml").write_text("")
    report = pyport.check("circ_pick.m", "port.py:pick", {**inputs, "at": np.array([2, 1])})
    assert report.suggestion == ["[functions.circ_pick]", 'zero_based = ["at"]']


def test_check_compares_a_map_and_passes_over_a_clock(script):
    code = script("t = tic; m = containers.Map([1 2], [0.5 3]); r = struct('n', 2, 's', toc(t));")
    right = {"m": {1: 0.5, 2.0: 3}, "r": {"n": 2, "s": 99.0}}
    report = pyport.check(code, lambda: right)
    assert (report.passed, report.passed_over) == (True, ["r.s"])
    assert not pyport.check(code, lambda: right | {"m": {1: 0.5, "2": 3}})
    assert not pyport.check(code, lambda: right | {"r": {"n": 3, "s": 0.0}})


@given(st.integers(1, 4), st.integers(1, 4), st.data())
def test_an_index_means_what_it_does_in_matlab(rows, columns, data):
    first, last = sorted(data.draw(st.integers(1, columns)) for _ in range(2))
    expected = np.zeros((rows, columns), bool)
    expected[-1, first - 1 : last] = True
    selector = Selector.of(f"a.b(end, {first}:{last})")
    assert np.array_equal(selector.mask(("a", 2, "b"), (rows, columns)), expected)
    assert selector.mask(("a", "c"), (rows, columns)) is None


def test_options_that_the_port_lacks_are_left_out_and_named(script, tmp_path):
    script("function y = f(x, varargin)\no = varargin{1}; y = x * o.gain + o.shift;", "f.m")
    demo = script("f(2, struct('gain', 3, 'shift', 1, 'verbose', 0));", "demo.m")
    pyport.capture(demo, tmp_path / "calls")
    port = script("def f(x, gain=1, shift=0): return x * gain + shift", "port.py")
    board = pyport.replay(tmp_path / "calls", port)
    assert board.passed
    assert "no keyword for: verbose" in str(board)


@pytest.fixture(scope="module")
def tracker(tmp_path_factory):
    """The guide's example, with its calls."""
    folder = tmp_path_factory.mktemp("guide") / "tracker"
    shutil.copytree(support.ROOT / "docs/example/tracker", folder)
    pyport.capture(folder / "demo.m", folder / "calls")
    return folder


@pytest.mark.parametrize(
    ("old", "new", "function", "line"),
    [
        ("self.velocity = 0.0", "self.velocity = 1.0", "Tracker.Tracker", ""),
        ("miss / dt", "miss * dt", "Tracker.update", "obj.velocity = obj.velocity +"),
        ("self.misses.append(miss)", "self.misses = [miss]", "Tracker.update", ""),
        ("(2 - alpha)", "(2 + alpha)", "Tracker.bestBeta", "beta = alpha ^ 2"),
        ("sensor(now)", "sensor(before)", "trk_follow", ""),
        ("np.argmax(", "np.argmin(", "trk_follow", ""),
    ],
)
def test_a_bug_in_the_guides_example_fails_its_own_function(
    tracker, script, old, new, function, line
):
    port = script((tracker / "tracking.py").read_text(), "tracking.py")
    support.edit(port, old, new)
    board = pyport.replay(tracker / "calls", port, settings=tracker / "pyport.toml")
    assert [name for name, one in board.functions.items() if one.status == "failed"] == [function]
    assert line in str(board)
