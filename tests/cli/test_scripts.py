"""`pyport run` and `pyport check`, as users run them."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from pyport import run
from pyport.octave.installation import find_octave, octave_environment
from tests.support import NO_OCTAVE, ROOT, assert_refused, pyport, python, strict_json


def test_run_shows_the_workspace_and_draws(script, tmp_path):
    script(
        "y = k * x'; z = 1 + 2i; s.bad = [NaN 1]; c = {'é', true}; f = @sin; plot(x, y); disp hello"
    )
    script("1\n2\n", "x.txt")
    arguments = ["run", "script.m", "--input", "x=x.txt", "--input", "k=3"]
    report = strict_json(pyport(*arguments, "--json", "--plots", "out", cwd=tmp_path))
    assert report["variables"] == {
        **{"k": 3, "x": [1, 2], "y": [3, 6], "z": {"real": 1, "imag": 2}},
        **{"s": {"bad": [None, 1]}, "c": ["é", True]},
    }
    assert report["notes"] == ["f is a function handle and was passed over"]
    assert report["plots"]["plot_y"] == [[3, 6]]
    assert (tmp_path / "out/figure1.png").read_bytes().startswith(b"\x89PNG")
    shown = pyport(*arguments, cwd=tmp_path).stdout
    assert shown.startswith("Inputs: x 2x1 double, k 1x1 double\n\nhello\n")
    assert re.search(r"^y +1x2 +double +3 6$", shown, re.MULTILINE)


def test_run_refuses_json_of_a_huge_workspace(script):
    result = pyport("run", script("s.c = {false(4000), 1};"), "--json")
    assert_refused(result, "has 16,000,001 numbers, and --json takes 10,000,000")


def test_check_takes_a_floor_and_shows_it(script, tmp_path):
    script("a = pi;")
    script(
        "import os\ndef port():\n  print(1); os.system('echo 2')\n  return {'a': 3.14159265}",
        "p.py",
    )
    failed = pyport("check", "script.m", "p.py:port", "--json", cwd=tmp_path)
    report = strict_json(failed)
    assert (failed.returncode, report["first_difference"]["variable"]) == (1, "a")
    assert report["notes"] == []
    repeat = shlex.split(report["first_difference"]["repeat"])[1:]
    passed = pyport(*repeat, "--floor", "1e-8", "--json", cwd=tmp_path)
    report = strict_json(passed)
    assert (passed.returncode, report["counts"]["rounding"]) == (0, 1)
    assert "the floor applies: 1e-08" in report["notes"][0]


def test_markup_stays_text_in_the_report(script, tmp_path):
    script("plot(1:3); title('<script>alert(1)</script>');", "<img src=x>.m")
    script("def port(): return {'plot_y': [[1, 2, 4]], 'plot_titles': ['<b>']}", "p.py")
    script("def port(): return {'plot_titles': ['<b>']}", "q.py")
    for port, shown in (("p.py:port", "<svg"), ("q.py:port", "&lt;script&gt;alert(1)")):
        assert (
            pyport("check", "<img src=x>.m", port, "--report", "r.html", cwd=tmp_path).returncode
            == 1
        )
        page = (tmp_path / "r.html").read_text()
        assert shown in page
        assert not re.search("<script|<b>|<img", page)


def test_a_built_in_port_takes_the_same_path():
    inputs = [f"--input={side}=data/generated_{side}s.txt" for side in ("input", "output")]
    port = "pyport/cross_validation.py:cross_validation"
    counts = strict_json(pyport("check", "matlab_ref/Cross_Validation.m", port, *inputs, "--json"))[
        "counts"
    ]
    assert counts == {"identical": 432, "rounding": 0, "undetermined": 0, "different": 0}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "no.m"], "no.m: no such script"),
        (["run", "script.m", "--input", "x"], "NAME=FILE"),
        (["run", "script.m", "--input", "x=no.txt"], "no.txt: no such file"),
        (["run", "script.m", "--seed", "-1"], "seed must be"),
        (["run", "script.m", "--timeout", "0"], "time limit"),
        (["check", "script.m", "p.py"], "FILE.py:FUNCTION"),
        (["check", "script.m", "p.py:other"], "no function other"),
        (["check", "script.m", "bad.py:port"], "SyntaxError"),
        (["check", "script.m", "p.py:port", "--floor", "nan"], "floor"),
        (["check", "script.m", "p.py:port", "--baseline", "no.json"], "no baseline"),
        (["nonsense"], "invalid choice"),
    ],
)
def test_bad_input(script, tmp_path, arguments, cause):
    script("a = 1;")
    script("def port(): return {'a': 1}", "p.py")
    script("def port(:", "bad.py")
    assert_refused(pyport(*arguments, cwd=tmp_path), cause)


def test_the_guides_commands_and_test_work(tmp_path):
    for name in ("docs", "data"):
        shutil.copytree(ROOT / name, tmp_path / name)
    guide = (ROOT / "docs/your-script.md").read_text().replace("\\\n", " ")
    files = (ROOT / "docs/example").rglob("*")
    example = "".join(path.read_text() for path in files if path.suffix in (".m", ".py", ".toml"))

    def shell(command, env=None):
        tools = "".join(f'{n}() {{ "$PYTHON" -m {n} "$@"; }}; ' for n in ("pyport", "pytest"))
        env = os.environ | {"PYTHON": sys.executable} | (env or {})
        words = ["bash", "-c", tools + command]
        return subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True)

    blocks = re.findall(r"^```(\w+)\n(.*?)^```", guide, re.MULTILINE | re.DOTALL)
    assert {kind for kind, _ in blocks} == {"sh", "console", "matlab", "python", "toml"}
    for kind, text in blocks:
        first, _, rest = text.partition("\n")
        if kind == "sh":
            for command in text.splitlines():
                result = shell(command, NO_OCTAVE if "--baseline" in command else {})
                assert result.returncode == 0, command + result.stdout + result.stderr
                if "pyport check" in command or "pyport replay" in command:
                    assert result.stdout.splitlines()[-1].startswith("PASS: "), command
        elif kind == "console":
            result = shell(first.removeprefix("$ "))
            assert result.returncode == ("FAIL" in rest), result.stdout + result.stderr
            shown = ".*".join(re.escape(part.strip()) for part in rest.split("..."))
            assert re.search(shown, result.stdout, re.DOTALL), result.stdout
        elif first == "% In MATLAB":
            words = [find_octave(), "--norc", "--eval", f"save_default_options -v7\n{rest}"]
            env = os.environ | octave_environment(find_octave())
            subprocess.run(words, cwd=tmp_path, env=env, check=True)
        elif first.startswith("# test_"):
            (tmp_path / first.removeprefix("# ")).write_text(rest)
        else:
            assert text in example
    tested = python("-m", "pytest", "-q", "docs/example", cwd=tmp_path)
    assert re.match(r"\d+ passed in", tested.stdout.splitlines()[-1]), tested.stdout


def test_a_file_in_a_legacy_encoding(script, tmp_path):
    (tmp_path / "f.m").write_bytes("function t = f % ça\n\nt = 'café';".encode("cp1252"))
    (tmp_path / "only_comments.m").write_bytes("t = 1; % café".encode("cp1252"))
    path = script("t = f;")
    assert_refused(pyport("run", path), "f.m, line 3: ", "--encoding cp1252")
    assert_refused(pyport("run", path, "--encoding", "latin-99"), "'latin-99' is no encoding")
    assert run(path, encoding="cp1252").variables == {"t": "café"}
    assert run(tmp_path / "only_comments.m").variables == {"t": 1}
    shown = strict_json(pyport("run", path, "--encoding", "cp1252", "--json"))
    assert shown["variables"] == {"t": "café"}


def test_text_that_the_locale_lacks_is_escaped(script, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    script("disp('é')")
    assert "\\xe9" in pyport("run", "script.m", cwd=tmp_path).stdout
