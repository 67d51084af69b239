"""However a run ends: a clear message, no pass, nothing left behind, and the next run works."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import pyport
from pyport.errors import OctaveError
from pyport.octave.jobs import Job
from pyport.octave.session import Octave
from tests import support


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while true, end", "time limit of 0.3 s"),
        ("while true, disp(magic(50)); end", "time limit of 0.3 s"),
        ("A = inv(rand(7000));", "time limit of 0.3 s"),
        ("builtin('exit', 0);", "Octave died"),
        ("kill(getpid(), 9);", "Octave died"),
    ],
)
def test_a_stuck_or_dead_octave_is_replaced(script, tmp_path, octave, code, cause):
    bystander = octave.versions()
    with Octave(timeout=0.3) as own:
        noting = f"id = getpid(); save -ascii {tmp_path}/.id id;"
        with pytest.raises(OctaveError, match=rf"script\.m: .*{cause}"):
            own.run(script(noting + code), Job())
        assert not psutil.pid_exists(int(float((tmp_path / ".id").read_text())))
        own.timeout = 60
        assert own.run(script("y = 2;"), Job()).variables == {"y": 2}
    assert octave.run(script("v = OCTAVE_VERSION;"), Job()).variables["v"] == bystander["octave"]


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_command_leaves_nothing(script, tmp_path, how):
    how = signal.Signals[how]  # Windows, which collects this file too, has no SIGKILL
    (scratch := tmp_path / "scratch").mkdir()
    path = script(f"x = 1; fclose(fopen('{tmp_path}/started', 'w')); while true, end", "own/loop.m")
    port = script("def port(): return {'x': 1}", "port.py")
    command = subprocess.Popen(
        [sys.executable, "-m", "pyport", "check", path, f"{port}:port"],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for((tmp_path / "started").exists)
    children = psutil.Process(command.pid).children(recursive=True)
    assert any("octave" in child.name() for child in children)
    command.send_signal(how)
    output, errors = command.communicate(timeout=60)
    assert (output, command.returncode) == ("", 130 if how == signal.SIGINT else -how)
    assert errors == "pyport: interrupted; no result\n" * (how == signal.SIGINT)
    wait_for(lambda: all(map(is_gone, children)) and not list(scratch.iterdir()))


def test_a_killed_server_is_replaced(octave, script):
    with pytest.raises(OctaveError, match="Octave died"):
        octave.run(script("kill(getppid(), 9);"), Job())
    assert octave.run(script("y = 2;"), Job()).variables == {"y": 2}
    octave.start(2)


def test_two_runs_at_once_do_not_disturb_each_other(script):
    path = script("save scratch.mat n; for k = 1:20000, end; clear n; load scratch.mat; r = rand;")
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda n: pyport.run(path, {"n": n}, seed=n), [1, 42]))
    assert [run.variables["n"] for run in runs] == [1, 42]
    assert [run.variables["r"] for run in runs] == pytest.approx([0.4170, 0.3745], abs=1e-4)


def test_the_users_start_up_files_and_working_folder_stay_out(script, tmp_path):
    for name in ("home/.octaverc", "here/.octaverc"):
        script(f"mkdir('{tmp_path}/ran'); function y = leak, y = 1; end", name)
    script("function y = sin(x), y = 99;", "here/sin.m")
    precious = script("precious", "here/octave-workspace")
    path = script("x = [exist('leak'), sin(0)];", "own/script.m")
    result = support.pyport(
        "run", path, "--json", cwd=tmp_path / "here", env={"HOME": str(tmp_path / "home")}
    )
    assert support.strict_json(result)["variables"] == {"x": [0, 0]}
    assert precious.read_text() == "precious"
    assert not (tmp_path / "ran").exists()


def test_importing_pyport_starts_no_octave():
    code = "import sys, pyport.cli, pyport.api, pyport.selection; print('oct2py' in sys.modules)"
    assert support.python("-c", code, env=support.NO_OCTAVE).stdout == "False\n"
