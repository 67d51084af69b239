"""Requests to one running Octave.

pyport_serve.m waits for a letter on the pipe ``go``, and then reads the file ``request``:
e to enter a folder, w to parse functions ahead, p to load packages, r to run.

For a run it forks, and puts the child's id on the pipe ``done``. The child prints into ``log``,
writes ``reply`` and ends, and Octave puts a second line on ``done``. So no run can touch the next.
Only a child whose code keeps no state stays: it puts that line itself, and takes the next letter.
A child with a ``question`` puts -1 on ``done``, and gets its answer as Octave gets a request.
"""

import contextlib
import math
import os
import select
import shutil
import signal
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from pyport.errors import OctaveError, ScriptError, TimeLimitError
from pyport.library.stand_ins import LIBRARY
from pyport.octave.file_access import FileAccess
from pyport.octave.launch import full_disk, new_worker
from pyport.octave.m_files import M_FILES, functions_of
from pyport.octave.private_copy import PrivateCopy
from pyport.octave.questions import answer
from pyport.octave.snapshot import Snapshot
from pyport.octave.wire import is_texts, read_value, write_value

_MAX_COPIES = 8
_QUESTION = -1
_LEAST_ROOM = 65_536  # bytes
_EMPTY = ("names", "notes", "unconfirmed", "folders", "graphics", "captured")
_LEFT_OUT: dict[str, Any] = dict.fromkeys(_EMPTY, np.empty((0, 0), object))
_MAX_LOG_BYTES = 8_000_000
_KEPT_LOG_BYTES = 100_000


class OctaveProcess:
    """Starts at once and in the background. Takes one request at a time."""

    def __init__(self) -> None:
        self._worker = new_worker()
        self.folder, self.environment = self._worker.folder, self._worker.environment
        self._reply, self._log = self.folder / "reply", self.folder / "log"
        self._request = self.folder / "request"
        self._copies: list[PrivateCopy] = []  # the one in use comes last
        self._copies_made = self._runs_here = 0
        self._packages: set[str] = set()
        self._files: FileAccess
        self.about, self.close = self._worker.about, self._worker.close
        self._known: dict[str, Any] = {}  # the last request that Octave itself has read
        self._known_to_child: dict[str, Any] | None = None  # set while a child stays
        self.is_busy = False
        self.beside: list[OctaveProcess] = []
        """Others with a rerun in hand. They need not wait for their turn to ask."""
        self._has_ended = False  # while it was such another

    def is_ready(self) -> bool:
        """Whether it lives and has no run in hand."""
        return not self.is_busy and self._worker.is_alive()

    def enter(self, snapshot: Snapshot, parse_anew: bool = False) -> PrivateCopy:
        """Work in a clean copy of `snapshot` from now on.

        With `parse_anew`, the next run itself opens each .m file that it needs.
        """
        in_use = self._copies[-1] if self._copies else None
        copy, discarded = self._copy_of(snapshot)
        if parse_anew or copy is not in_use:
            folder, *path = map(str, copy.searched_folders())
            self._ask(b"e", {"folder": folder, "path": path})
            self._runs_here = 0
        elif self._runs_here == 1:  # more runs may follow, and each would parse these again
            self._ask(b"w", {"names": functions_of(snapshot.texts.values())})
        self._runs_here, self.is_busy = self._runs_here + 1, False
        if discarded:  # only now that Octave has left it
            shutil.rmtree(discarded.root, ignore_errors=True)
        return copy

    def _copy_of(self, snapshot: Snapshot) -> tuple[PrivateCopy, PrivateCopy | None]:
        """An untouched copy, now the last of `_copies`; and the one that it displaces, if any."""
        self.is_busy = True  # until Octave is in it, so that no failure leaves the two apart
        copy = next((c for c in self._copies[::-1] if c.snapshot.has_same_files(snapshot)), None)
        discarded = None
        if copy:
            self._copies.remove(copy)
            if not copy.is_untouched():
                copy, discarded = None, copy
        elif len(self._copies) == _MAX_COPIES:
            discarded = self._copies.pop(0)
        if not copy:
            self._copies_made += 1  # a new path, so that Octave cannot reuse an old listing
            copy = PrivateCopy(snapshot, self.folder / f"copy{self._copies_made}")
        self._copies.append(copy)
        return copy, discarded

    def load(self, packages: set[str]) -> None:
        """Have these of Octave's packages loaded from now on, where installed, and no others."""
        if packages != self._packages:
            self._ask(b"p", {"packages": sorted(packages)})
            self._packages, self._runs_here, self.is_busy = packages, 1, False

    def send(self, request: dict[str, Any], files: FileAccess) -> None:
        """Start pyport_run.m on `request`. `files` answers for the files that it uses."""
        if not request["reuses_fork"]:  # such code uses no file
            request = request | self._about_files(files)
        is_rerun_of_last = self._known_to_child and files.backup is self._files.backup
        self._files = files
        os.truncate(self._log, 0)
        self._reply.unlink(missing_ok=True)
        is_waiting = not select.select([self._worker.done], [], [], 0)[0]  # else it was killed
        if request["reuses_fork"] and self._known_to_child and is_waiting:
            self.is_busy = True
            changes = _changes(self._known_to_child, request)
            if is_rerun_of_last:
                del changes["inputs"]
            self._tell(b"r", changes)
        else:
            self._child = self._ask(b"r", _changes(self._known, request))
            self._known = request | {"inputs": None}
        self._known_to_child = request | {"inputs": None} if request["reuses_fork"] else None
        self.sent_at = time.monotonic()

    def limit_memory(self, most_bytes: int) -> None:
        """For the run that was just sent. Beyond that, Octave raises an error."""
        import psutil

        with contextlib.suppress(psutil.NoSuchProcess):
            child = psutil.Process(self._child)
            limit = child.memory_info().vms + most_bytes
            child.rlimit(psutil.RLIMIT_AS, (limit, limit))

    def _about_files(self, files: FileAccess) -> dict[str, str]:
        own = (f"{M_FILES}/", f"{LIBRARY}/", str(self.folder / "stand_ins"))
        unwatched, unwatched_reads = files.unwatched([*self.about().libraries, *own])
        return {
            "unwatched": unwatched,
            "unwatched_reads": unwatched_reads,
            "short_folder": self._worker.short_folder,
        }

    def receive(self, time_limit: float, silence_limit: float) -> tuple[dict[str, Any], str]:
        """Wait for the reply. Returns it and the end of what the script printed."""
        deadline = self.sent_at + time_limit
        while (
            number := self._await(deadline, silence_limit)
        ) == _QUESTION and time.monotonic() < deadline:
            self._answer()
        is_late = number != 0
        if is_late:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._child, signal.SIGKILL)
            while self._await():
                pass
        self._require_room()
        self.is_busy = False
        self._files.close()
        has_replied = not is_late and self._reply.exists()
        if not has_replied:
            self._known_to_child = None
        if is_late:
            late = TimeLimitError(f"stopped at the time limit of {time_limit:g} s (--timeout)")
            late.printed = self._printed()
            raise late
        if not has_replied:
            raise ScriptError("Octave died before the end")
        with self._reply.open("rb") as file:
            reply = _LEFT_OUT | read_value(file)
        return reply, self._printed()

    def _printed(self) -> str:
        return self._log.read_bytes()[-_KEPT_LOG_BYTES:].decode(errors="replace")

    def _answer(self) -> None:
        self._require_room()
        with (self.folder / "question").open("rb") as file:
            topic, *arguments = read_value(file).flat
        self._tell(b"a", answer(self._files, topic, *arguments))

    def _require_room(self) -> None:
        """On a full disk Octave writes less than it should, and does not say so."""
        if shutil.disk_usage(self.folder).free < _LEAST_ROOM:
            raise full_disk(self.folder)

    def _ask(self, letter: bytes, request: dict[str, Any]) -> int:
        self.about()
        self.is_busy = True
        if self._known_to_child:
            self._known_to_child = None
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._child, signal.SIGKILL)
            self._await()
        self._tell(letter, request)
        return self._await() or 0

    def _tell(self, letter: bytes, request: dict[str, Any]) -> None:
        self._request.unlink(missing_ok=True)  # ext4 would send an overwritten file to the disk
        with self._request.open("wb") as file:
            write_value(file, request, compact=True)
        self._worker.go.write(letter)

    def _await(self, deadline: float | None = None, silence_limit: float = math.inf) -> int | None:
        """The next number on ``done``; None if the deadline comes first, or a long silence."""
        done, news, started = self._worker.done, self._worker.news, time.time()
        while not self._has_ended:
            # Between runs, a question about a file is from a program left running. It waits.
            running = [] if deadline is None else [self, *self.beside]
            answering: dict[Any, Callable[[], None]] = {}
            for one in (one for one in running if not one._has_ended):
                answering |= {one._worker.file_questions: one._answer_about_file}
                answering |= {one._worker.done: one._take_number}
            ready = select.select([*{*answering, done, news}], [], [], 0.05)[0]
            if news in ready:
                cause = self._worker.read_news()["error"]
                raise OctaveError(f"Octave died before the end ({cause})")
            if done in ready:
                return int(done.read(12))
            if deadline is not None and time.monotonic() > deadline:
                return None
            for asking in ready:
                answering[asking]()
            if (log := self._log.stat()).st_size > _MAX_LOG_BYTES:
                os.truncate(self._log, 0)
            elif log.st_size and time.time() - max(log.st_mtime, started) > silence_limit:
                return None
        self._has_ended = False
        return 0

    def _answer_about_file(self) -> None:
        self._files.answer_next(self._worker.file_questions)

    def _take_number(self) -> None:
        """While another process is awaited."""
        if int(self._worker.done.read(12)) == _QUESTION:
            self._answer()
        else:
            self._has_ended = True


def _changes(known: dict[str, Any], request: dict[str, Any]) -> dict[str, Any]:
    """The fields that Octave must read, which is slow for each. It keeps all but the inputs."""

    def is_same(old: object, new: object) -> bool:
        if old is new or type(old) is not type(new):
            return old is new
        is_texts_or_empty = isinstance(new, list) and (not new or is_texts(new))
        return (is_texts_or_empty or isinstance(new, str | float)) and old == new

    dropped = dict.fromkeys(known.keys() - request.keys(), "")
    return dropped | {n: value for n, value in request.items() if not is_same(known.get(n), value)}
