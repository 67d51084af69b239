"""What every command prints in the same way: JSON, progress and errors."""

import argparse
import io
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from pyport.errors import InputError, PyportError
from pyport.port import exits


class Parser(argparse.ArgumentParser):
    """Reports a bad command line as any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def show(result: str) -> None:
    """Print a command's result. Under a supervisor, all else that is printed goes to stderr."""
    if exits.supervisor:
        exits.supervisor.tell(result=result)
    else:
        print(result)


def show_now(text: str) -> None:
    """Print a first part of the result, while the work goes on."""
    if exits.supervisor:
        exits.supervisor.tell(first_part=text)
    else:
        print(text, flush=True)


def exit_status(command: Callable[[], int]) -> int:
    """Run `command`, and turn an expected error into one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a locale may lack a script's characters
    try:
        status = command()
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        if not exits.supervisor:  # which is interrupted too
            print("pyport: interrupted; no result", file=sys.stderr)
        return 130
    except (PyportError, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename2 or error.filename}: {error.strerror}"
        print(f"pyport: {cause}", file=sys.stderr)
        return 2
    except SyntaxError as error:  # in a port that is being edited
        print(f"pyport: {error.filename}, line {error.lineno}: {error.msg}", file=sys.stderr)
        return 2
    except Exception:  # Python's own status, 1, would claim a mismatch
        traceback.print_exc()
        return 2


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[..., object]]:
    """Yields a function to call after steps. A terminal shows a bar after one second."""
    if not sys.stderr.isatty():
        yield lambda steps=1: None
        return
    from tqdm import tqdm

    with tqdm(total=total, unit=unit, delay=1, leave=False) as bar:
        yield bar.update
