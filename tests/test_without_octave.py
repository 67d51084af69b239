"""What works on every system, with no Octave. CI also runs this on Windows's Python."""

import os
import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
from scipy.io import savemat

import pyport
from pyport.errors import PortError
from pyport.systems import path_from
from tests import support

RELEASED = support.ROOT / "tests/reference/released/code"
ON_WINDOWS = os.name == "nt"
C_LIBRARY = f"__import__('ctypes').CDLL({'ucrtbase' if ON_WINDOWS else None!r})"
TEST = "import pyport\ntest_port = pyport.replay_tests('record1', 'port.py', timeout=1)\n"


@pytest.fixture
def code(tmp_path, monkeypatch):
    """MATLAB code, its port, and calls that were recorded on Linux."""
    for name, value in support.NO_OCTAVE.items():
        monkeypatch.setenv(name, value)
    folder = shutil.copytree(RELEASED, tmp_path / "my café")
    monkeypatch.chdir(folder)
    return folder


def drawn_does(code, statement):
    support.edit(code / "port.py", "    if n < 0:", f"    {statement}\n    if n < 0:")


def statuses(code, *options):
    done = support.pyport("replay", "record1", code / "port.py", "--json", *options, cwd=code)
    return {name: one["status"] for name, one in support.strict_json(done)["functions"].items()}


def test_a_record_from_linux_is_replayed_with_its_report(code):
    for file in code.rglob("*"):  # as git checks them out on Windows
        if file.suffix in (".m", ".json"):
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert set(statuses(code).values()) == {"passed"}
    support.edit(code / "port.py", "0.05", "0.06")
    found = statuses(code, "--report", "board.html")
    assert found == {"drawn": "passed", "offset": "failed", "weighted": "blocked"}
    assert "0.06" in (code / "board.html").read_text("utf-8")
    (code / "lib/drawn.m").write_text("function y = drawn(n)\ny = 1;")
    assert statuses(code)["drawn"] == "not judged"


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("__import__('faulthandler')._sigsegv()", "crashed|exited"),
        (f"{C_LIBRARY}.exit(0)", "exited with status 0"),
        ("__import__('time').sleep(600)", "time limit"),
        ("while True: pass", "time limit"),
    ],
    ids=["crash", "exit", "sleep", "loop"],
)
def test_a_port_that_does_not_return_fails_its_own_function(code, statement, cause):
    drawn_does(code, statement)
    done = support.pyport("replay", "record1", code, "--timeout", 2, cwd=code)
    assert done.returncode == 1
    assert any(words in done.stdout for words in cause.split("|")), done.stdout
    assert "1 failed" in done.stdout.splitlines()[-1]
    (code / "test_it.py").write_text(TEST)
    assert support.python("-m", "pytest", "-q", "test_it.py", cwd=code).returncode != 0


def test_pytest_replays(code):
    (code / "test_it.py").write_text(TEST)
    done = support.python("-m", "pytest", "-q", "test_it.py", cwd=code)
    assert (done.returncode, "3 passed" in done.stdout) == (0, True), done.stdout + done.stderr


def test_ctrl_c_gives_no_result(code, request):
    # A job in the background starts with the signal ignored.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, earlier))
    drawn_does(code, "__import__('signal').raise_signal(2)")
    done = support.pyport("replay", "record1", "port.py", cwd=code)
    assert (done.returncode, done.stdout) == (130, "")
    with pytest.raises(KeyboardInterrupt):
        pyport.replay("record1", "port.py")
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_no_port_outlives_its_command(code):
    drawn_does(code, "import os, time; os.mkdir(f'pid{os.getpid()}'); time.sleep(100)")
    command = subprocess.Popen([sys.executable, "-m", "pyport", "replay", "record1", "port.py"])
    while not (marks := list(code.glob("pid*"))):
        assert command.poll() is None
        time.sleep(0.1)
    child = psutil.Process(int(marks[0].name[3:]))
    command.kill()
    command.wait()
    deadline = time.monotonic() + 30
    while child.is_running() and time.monotonic() < deadline:
        if not ON_WINDOWS and child.status() == psutil.STATUS_ZOMBIE:
            return
        time.sleep(0.1)
    assert not child.is_running()


def test_calls_from_matlab_are_judged_without_noise(code):
    assert pyport.replay("record1-waiting", "port.py").passed
    support.edit(code / "port.py", "/ 7", "/ 7.000001")
    board = pyport.replay("record1-waiting", "port.py")
    assert board.outcome == "inconclusive"
    (variable,) = board.inconclusive
    assert f"--allow {variable}=1e-6" in str(board)
    assert pyport.replay("record1-waiting", "port.py", allow={variable: 1e-6}).passed
    support.edit(code / "port.py", "/ 7.000001", "/ 8")
    assert pyport.replay("record1-waiting", "port.py").outcome == "failed"


@pytest.mark.parametrize(
    ("saved", "returned", "outcome"),
    [
        ([0.1, 0.7], [0.1 + 1e-14, 0.7], "passed"),
        ([0.1, 0.7], [0.1 + 1e-11, 0.7], "inconclusive"),
        ([0.1, 0.7], [0.2, 0.7], "failed"),
        ([0.1, 0.7], [0.1], "failed"),
        ([0.5, 1e-20], [0.5, 2e-20], "inconclusive"),
        ([3e-16], [-1e-16], "inconclusive"),
        ([1000.0, 7.0], [1001.0, 7.0], "inconclusive"),
    ],
)
def test_a_workspace_is_judged_without_noise(code, script, saved, returned, outcome):
    savemat("saved.mat", {"y": saved})
    report = pyport.check(script("y = 1;"), lambda: {"y": returned}, reference="saved.mat")
    assert report.outcome == outcome


def test_a_baseline_is_checked_by_whole_paths(code):
    words = ["check", code / "lib/drawn.m", f"{code / 'port.py'}:drawn", "--input", "n=30"]
    words += ["--baseline", code / "baseline2.json"]
    assert support.pyport(*words, cwd=code.parent).returncode == 0
    support.edit(code / "port.py", "/ 7", "/ 8")
    assert support.pyport(*words, cwd=code.parent).returncode == 1


def test_a_time_limit_ends_a_sleep_in_the_users_own_process(code, script):
    savemat("saved.mat", {"y": np.ones(2)})
    with pytest.raises(PortError, match="time limit"):
        pyport.check(script("y = 1;"), lambda: time.sleep(600), reference="saved.mat", timeout=0.5)


def test_the_commands_that_need_no_octave(code):
    for words in (
        ["scan", "."],
        ["capture", "demo.m", "--path", "lib", "--out", "new", "--for-matlab"],
        ["regress", "--seeds", "0"],
    ):
        done = support.pyport(*words, cwd=code)
        assert done.returncode == 0, done.stdout + done.stderr
    assert (code / "new/code/lib/private/offset.m.copy").is_file()


@pytest.mark.parametrize("words", ["parity", "run demo.m", "capture demo.m --path lib --out new"])
def test_a_command_that_needs_octave_says_so(code, words):
    advice = "OCTAVE_EXECUTABLE" if sys.platform == "linux" else "WSL or a Linux container"
    support.assert_refused(support.pyport(*words.split(), cwd=code), advice)


def test_a_path_on_another_drive_stays_whole():
    assert path_from("/a/b", "/a/c") == os.path.join("..", "c")
    assert not ON_WINDOWS or path_from("C:/a", "D:/b") == "D:\\b"
