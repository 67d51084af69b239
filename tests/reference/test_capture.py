"""`pyport capture`, on one code base that holds every kind of function."""

import contextlib
import json
import shutil

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import pyport
from pyport.cli.main import main
from pyport.errors import InputError, RecordError, ScriptError
from pyport.matlab import Stream
from pyport.matlab.values import CLOCK_READING
from pyport.reference.from_matlab import open_record
from pyport.reference.record_file import load_record
from tests.support import run_as_matlab

pytestmark = pytest.mark.octave

# Plain enough for bare Octave, which stands in for MATLAB.
PLAIN = {
    "demo.m": """clear all
addpath('lib');
for k = 1:300, stepped(k); end
[a, b] = spread(1, 'two', {3, [4 5]});
spread();
third(0, 7, 2);
factorial_of(6);
try, picky(-1); catch, end
picky(4);
rand(3, 1); drawn(2); drawn(3);
twice(@sin);
twice(@picky);
counted(); counted();
global scale; scale = 3;
scaled_sum([1 2 3]);
outer(0.1);
shapes.area(struct('side', {2, 3}));
kinds(sparse([1 0; 0 2.5]), int8([1 2]), single(1i), true, ['ab'; 'cd'], zeros(0, 3), ...
      struct('none', struct('a', {}), 'bare', struct(), 'text', ''));
amplified(0.3);
residual(1);
clock_time(); by_name(2); wiped(2); stepped(301);
""",
    "stepped.m": """function y = stepped(k)
if k == 217
  y = -1;
  return
elseif k < 0
  y = NaN;
end
k = k + 1;
y = k / 3;
end
""",
    "spread.m": "function varargout = spread(varargin)\nvarargout = {nargin, nargout};\n",
    "third.m": "function [y, z] = third(~, x, by, unused)\ny = x / by;\nend\n",
    "factorial_of.m": """function f = factorial_of(n)
if n < 2, f = 1; else, f = n * factorial_of(n - 1); end
end
""",
    "picky.m": """function y = picky(x)
if x < 0, error('my:id', '100%% wrong'); end
y = sqrt(x);
end
""",
    "drawn.m": "function r = drawn(n)\nr = rand(1, n) / 3;\nend\n",
    "twice.m": "function y = twice(f)\ny = f(f(1));\nend\n",
    "counted.m": """function n = counted()
persistent calls
if isempty(calls), calls = 0; end
calls = calls + 1; n = calls;
end
""",
    "scaled_sum.m": """function s = scaled_sum(x)
s = scaled(total(x));
function y = scaled(x)
global scale
y = scale * x;
function s = total(x)
s = sum(x / 7);
""",
    "lib/outer.m": """function y = outer(x)
y = total(hidden(x));
end
function s = total(x)
s = x / 3;
end
""",
    "lib/private/hidden.m": "function y = hidden(x)\ny = sibling(x) / 7;\nend\n",
    "lib/private/sibling.m": "function y = sibling(x)\ny = x / 3;\nend\n",
    "+shapes/area.m": "function a = area(s)\na = [s.side] .^ 2 / 7;\nend\n",
    "kinds.m": """function [x, c] = kinds(A, varargin)
assert(issparse(A) && ischar(varargin{4}) && isstruct(varargin{6}.none));
x = A / 3;
end
""",
    "amplified.m": """function y = amplified(x)
for k = 1:30, x = 3.9 * x * (1 - x); end
y = halved(x);
end
""",
    "halved.m": "function y = halved(x)\ny = x / 2.1;\nend\n",
    "residual.m": "function r = residual(x)\ny = x / 3;\nr = y - x / 3;\nend\n",
    "clock_time.m": "function t = clock_time()\nt = mod(now * 86400, 1000);\nend\n",
    "by_name.m": "function y = by_name(x)\ny = feval('halved', x);\nend\n",
    "wiped.m": "function y = wiped(x)\nclear global\ny = halved(x);\nend\n",
}
PORT = """
import numpy as np
def stepped(k): return -1 if k == 217 else (k + 1) * (1 / 3)
def drawn(n, rng): return rng.rand(1, int(n)) / 3
def halved(x): return x / 2.1 * (1 + 1e-13)
def hidden(x): return x / 21
def counted(): return 1
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("code"), PLAIN | {"port.py": PORT})
    pyport.capture(folder / "demo.m", folder / "record", seed=5, calls=6)
    return folder


@pytest.fixture(scope="module")
def from_matlab(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("it's"), PLAIN | {"port.py": PORT})
    pyport.capture(folder / "demo.m", folder / "record", seed=5, calls=6, for_matlab=True)
    elsewhere = shutil.move(folder / "record", tmp_path_factory.mktemp("elsewhere"))
    run_as_matlab(elsewhere)
    shutil.move(elsewhere, folder)
    return folder


@pytest.fixture(scope="module", params=["captured", "from_matlab"])
def folder(request, tmp_path_factory):
    """A copy, since opening what MATLAB left completes it."""
    copy = tmp_path_factory.mktemp("copy") / "code"
    return shutil.copytree(request.getfixturevalue(request.param), copy)


@pytest.fixture(scope="module")
def functions(folder):
    return open_record(folder / "record").functions


def arguments(call):
    return tuple(call.given.inputs.values())


def result(call):
    return next(iter(call.results.values()))


def test_calls_that_reach_new_lines_are_kept_and_the_rest_are_spread(functions):
    stepped = functions["stepped"]
    numbers = [call.number for call in stepped.calls]
    assert (stepped.times_called, len(numbers)) == (301, 6)
    assert {1, 217} < set(numbers)
    assert sum(number > 20 for number in numbers) >= 3
    assert [arguments(call) for call in stepped.calls] == [(number,) for number in numbers]
    assert set(stepped.executable_lines) - set(stepped.reached_lines) == {6}


def test_arguments_and_outputs_are_those_of_each_call(functions):
    full, empty = functions["spread"].calls
    assert (full.given.nargout, arguments(full)[1], result(full).value.tolist()) == (
        2,
        "two",
        [3, 2],
    )
    assert (empty.given.nargout, arguments(empty), result(empty).value.tolist()) == (0, (), [0])
    (call,) = functions["third"].calls
    assert (arguments(call), list(call.results)) == ((0, 7, 2), ["y"])
    assert [result(c).value for c in functions["factorial_of"].calls] == [720, 120, 24, 6, 2, 1]
    assert [call.error for call in functions["picky"].calls] == ["100% wrong", "", "", ""]
    sparse, whole, imaginary, truth, text, nothing, empties = arguments(functions["kinds"].calls[0])
    assert sparse.toarray().tolist() == [[1, 0], [0, 2.5]]
    assert (whole.dtype, imaginary.dtype, truth.dtype) == (np.int8, np.complex64, bool)
    assert (text.tolist(), nothing.shape) == (["ab", "cd"], (0, 3))
    assert (empties["none"].shape, empties["bare"], empties["text"]) == ((0, 0), {}, "")


def test_a_call_can_restore_its_random_stream(functions):
    for call in functions["drawn"].calls:
        (stream := Stream()).rng(call.given.stream)
        assert np.allclose(stream.rand(1, int(arguments(call)[0])) / 3, result(call).value, 1e-13)
        assert call.stream_end[1] == stream.rand()


def test_who_calls_whom(functions):
    assert functions["outer"].callees == ("outer>total", "hidden")
    assert functions["scaled_sum"].callees == ("scaled", "scaled_sum>total")
    assert functions["factorial_of"].callees == ("factorial_of",)
    assert (functions["by_name"].callees, functions["twice"].callees) == (("halved",), ("picky",))


def test_state_and_handles_are_recorded(functions):
    assert not [name for name, function in functions.items() if function.reason]
    assert [result(call).value for call in functions["counted"].calls] == [1, 2]
    assert functions["scaled_sum"].calls[0].given.state == {"scale": 3}
    questions = functions["twice"].calls[0].given.questions
    assert [one.arguments[0].value for one in questions] == [1, np.sin(1)]
    assert result(functions["clock_time"].calls[0]) == CLOCK_READING


def test_noise_is_that_of_the_call_alone(functions):
    assert result(functions["amplified"].calls[0]).noise > 1e-12
    for name in ("halved", "hidden", "outer>total", "scaled_sum>total", "shapes.area", "kinds"):
        leaf = result(functions[name].calls[0])
        assert 0 < np.max(leaf.noise) < 1e-15, name
    assert 0 < result(functions["residual"].calls[0]).noise < 1e-15
    assert all(call.has_noise for f in functions.values() for call in f.calls)


def test_replay_opens_the_record(folder):
    statuses = pyport.replay(folder / "record", folder / "port.py").functions
    passed = {name for name, standing in statuses.items() if standing.status.value == "passed"}
    assert (passed, statuses["halved"].status.value) == ({"stepped", "drawn", "hidden"}, "failed")


def test_a_changed_file_makes_its_callers_stale_and_a_missing_one_does_not(captured, tmp_path):
    copy = shutil.copytree(captured, tmp_path / "moved")
    (copy / "lib/private/sibling.m").write_text("function y = sibling(x)\ny = x;\nend\n")
    (copy / "stepped.m").unlink()
    for file in (copy / "halved.m", copy / "record/record.json"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    record = load_record(copy / "record")
    stale = {name for name, function in record.functions.items() if function.stale}
    assert stale == {"sibling", "hidden", "outer"}
    assert record.functions["stepped"].lines == PLAIN["stepped.m"].splitlines()
    assert str(captured.parent) not in (copy / "record/record.json").read_text()


@given(st.floats(0, 1, exclude_max=True), st.booleans())
def test_any_cut_or_edit_is_an_error(captured, tmp_path_factory, share, is_cut):
    content = bytearray((captured / "record/record.json").read_bytes().rstrip())
    at = int(share * len(content))
    document = json.loads(content)
    content[at] ^= 1
    with contextlib.suppress(ValueError):  # a 17th digit may not change the number
        assume(is_cut or json.loads(content) != document)
    damaged = tmp_path_factory.mktemp("damaged")
    (damaged / "record.json").write_bytes(content[:at] if is_cut else content)
    with pytest.raises(RecordError, match=r"damaged|newer"):
        load_record(damaged)


def test_what_matlab_left_says_when_it_lacks_noise_or_is_damaged(from_matlab, tmp_path):
    alone = shutil.copytree(from_matlab / "record", tmp_path / "record")
    (call, *_) = open_record(alone).functions["halved"].calls
    assert not call.has_noise
    assert "no noise is known" in call.notes[0]
    content = (alone / "calls.mat").read_bytes()
    for length in (0, 128, len(content) // 2, len(content) - 9):
        (alone / "calls.mat").write_bytes(content[:length])
        with pytest.raises(RecordError, match="damaged"):
            open_record(alone)
    (alone / "calls.mat").unlink()
    with pytest.raises(RecordError, match=r"run_capture\.m in MATLAB"):
        open_record(alone)


def test_the_command_on_what_only_rewritten_code_can_do(tmp_path, capsys):
    files = {
        "demo.m": """x = in_script(n); named(2, Scale=3); greeting("you"); nested(2);
own_syntax(3); depth(200); asks(x); large(600); steps(0.1); counts = nargin('depth');
assert(counts == 1); huge(zeros(1500));
function y = in_script(n)
y = randn(1, n) / 3;
end
""",
        "lib/named.m": """function y = named(x, options)
arguments
  x (1, 1) double
  options.Scale = 1
end
y = part(x) * options.Scale;
end
function y = part(x)
y = x / 3;
end
""",
        "lib/greeting.m": 'function s = greeting(who)\ns = "hello " + who;\nend\n',
        "lib/nested.m": "function y = nested(x)\nadd();\nfunction add()\ny = x / 3;\nend\nend\n",
        "lib/own_syntax.m": """function y = own_syntax(n)  # Octave's
y = 0;
do
  y += 0.1;
until y > n
unwind_protect
  y++;
unwind_protect_cleanup
  y *= 2;
end_unwind_protect
endfunction
""",
        "lib/depth.m": "function n = depth(n)\nif n, n = depth(n - 1) + 1; end\nend\n",
        "lib/asks.m": "function name = asks(x)\nname = inputname(1);\nassert(name == 'x');\nend\n",
        "lib/large.m": "function y = large(n)\ny = (1:n)' / 7 * (1:n);\nend\n",
        "lib/huge.m": "function y = huge(x)\ny = x(1);\nend\n",
        "lib/steps.m": "function y = steps(h)\ny = ones(1, 1 / h) / 3;\nend\n",
        "lib/unused.m": "function y = unused(x)\ny = x;\nend\n",
    }
    write(tmp_path, files)
    words = ["--path", tmp_path / "lib", "--out", tmp_path / "out", "--input", "n=2", "--json"]
    assert main(["capture", *map(str, [tmp_path / "demo.m", *words])]) == 0
    shown = json.loads(capsys.readouterr().out)["functions"]
    assert {name for name, f in shown.items() if f["reason"]} == {"asks", "huge"}
    assert (shown["depth"]["times_called"], shown["unused"]["calls"]) == (201, 0)
    functions = load_record(tmp_path / "out").functions
    assert arguments(functions["named"].calls[0]) == (2, "Scale", 3)
    assert result(functions["greeting"].calls[0]).value == "hello you"
    assert np.array_equal(result(functions["in_script"].calls[0]).value, Stream().randn(1, 2) / 3)
    for name in ("in_script", "part", "nested", "own_syntax", "large", "steps"):
        (call,) = functions[name].calls
        assert (np.all(result(call).noise > 0), call.notes) == (True, ()), name
    assert functions["large"].calls[0].results["y"].value[599, 1] == 600 / 7 * 2


def test_a_driver_that_is_a_function_and_sets_up_its_own_path(tmp_path):
    far = write(tmp_path / "far", {"far.m": "function y = far(x)\ny = x / 7;\nend\n"})
    files = {
        "main.m": f"""function main()
clear all
addpath('{far}', 'data'); far(2); reads(); with_class(2); with_script(2); halvings(1);
end
""",
        "data/n.txt": "1 2 4\n",
        "reads.m": "function y = reads()\ny = load('n.txt') / 3;\nend\n",
        "@thing/thing.m": "function o = thing(x)\no = class(struct('x', x), 'thing');\nend\n",
        "with_class.m": "function y = with_class(x)\nthing(x);\ny = x / 3;\nend\n",
        "with_script.m": "function y = with_script(x)\nconstants;\ny = x / c;\nend\n",
        "constants.m": "c = 3;\n",
        # Rounding up, this never ends.
        "halvings.m": "function n = halvings(x)\nn = 0;\nwhile x, x = x / 2; n = n + 1; end\nend\n",
    }
    home = write(tmp_path / "code", files)
    functions = dict(pyport.capture(home / "main.m", home / "record").functions)
    assert "time limit" in functions.pop("halvings").calls[0].notes[0]
    assert functions.pop("thing.thing").role == "constructor"
    assert functions.keys() == {"far", "reads", "with_class", "with_script"}
    assert all(np.all(result(f.calls[0]).noise > 0) for f in functions.values())
    assert functions["with_script"].rests_on == ("../with_script.m", "../constants.m")
    assert f"{home}" not in (home / "record/record.json").read_text()


def test_matlab_gets_inputs_and_path_also_where_an_old_record_lies_on_it(tmp_path):
    files = {
        "top.m": "function y = top(x, name, options)\ny = feval(name, x) * options.by{2};\nend\n",
        "lib/third.m": "function y = third(x)\ny = x / 3;\nend\n",
    }
    write(tmp_path, files)
    inputs, out = (np.array([[1.0, 2.0]]), "third", {"by": ["a", 2]}), tmp_path / "record"
    for for_matlab in (False, True, True):
        pyport.capture(tmp_path / "top.m", out, inputs, path=tmp_path, for_matlab=for_matlab)
        if for_matlab:
            run_as_matlab(out)
        record = open_record(out)
        assert list(record.functions) == ["third", "top"]
        assert bool(record.captures[0].slot) == for_matlab
        (call,) = record.functions["top"].calls
        assert (result(call).value.tolist(), call.has_noise) == ([[2 / 3, 4 / 3]], True)


def test_a_failure_leaves_the_folder_as_it_was(captured, tmp_path):
    write(tmp_path, {"demo.m": "f(1);\n", "f.m": "function y = f(x)\n\ny = x(2);\nend\n"})
    with pytest.raises(InputError, match="is no record"):
        pyport.capture(tmp_path / "demo.m", tmp_path)
    record = shutil.copytree(captured / "record", tmp_path / "record")
    with pytest.raises(ScriptError, match=r"f\.m, line 3"):
        pyport.capture(tmp_path / "demo.m", record)
    assert "stepped" in load_record(record).functions
