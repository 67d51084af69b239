"""The child's side of supervisor.py."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from pyport.cli.main import dispatch
from pyport.cli.printing import exit_status
from pyport.port import exits


class _Parent:
    """Takes over standard output. What ports print, also from C, then goes to standard error."""

    def __init__(self, fatal: dict[str, str]) -> None:
        self.fatal, self._process = fatal, os.getpid()
        self._pipe = os.fdopen(os.dup(1), "w", buffering=1, newline="\n")
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def tell(self, **news: Any) -> None:
        if os.getpid() == self._process:  # not from a process that a port has forked
            self._pipe.write(json.dumps(news) + "\n")


def run_supervised(arguments: list[str], fatal: dict[str, str], parent_id: int) -> None:
    """Run the command. The ports in `fatal` fail without being called."""
    exits.supervisor = parent = _Parent(fatal)
    threading.Thread(target=_end_with_parent, args=(parent_id,), daemon=True).start()
    parent.tell(status=exit_status(lambda: dispatch(arguments)))


def _end_with_parent(parent: int) -> None:
    if os.name == "nt":  # where an orphan keeps its parent's number
        import psutil

        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(0.1)
    os.kill(os.getpid(), 9)
