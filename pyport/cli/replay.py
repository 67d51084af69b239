"""``pyport replay``: a whole port against the recorded calls of its MATLAB code."""

import argparse

from pyport.api import replaying
from pyport.cli import options
from pyport.cli.printing import progress_bar, show, show_now
from pyport.octave.session import DEFAULT_TIMEOUT
from pyport.parity.board import Board
from pyport.reports.board_text import findings_text, json_board, verdicts_text
from pyport.reports.formats import json_text

_PASSED_ON = ("path", "settings", "only", "no_origin", "pdb", "trust", "floor", "timeout", "report")


def add_arguments(command: str, parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("folder", type=options.path, metavar="DIR", help="from pyport capture")
    add("port", metavar="PORT", help="a Python file, a folder or a dotted name")
    options.add(parser, "--only")
    add("--no-origin", action="store_true", help="do not trace the line of a difference")
    add("--pdb", action="store_true", help="stop inside the port, on the first failing call")
    options.add(parser, "--path", help="a further folder whose .m files may run for tracing")
    options.add(parser, "--settings", "--allow", "--trust")
    options.add(parser, "--floor", default=0.0)
    options.add(parser, "--timeout", default=DEFAULT_TIMEOUT)
    options.add(parser, "--report", "--json")


def replay(args: argparse.Namespace) -> int:
    """Show the porting board at once, and then what tracing has found."""
    chosen = {name: getattr(args, name) for name in _PASSED_ON}

    def show_verdicts(board: Board) -> None:
        if not args.json:
            show_now(verdicts_text(board) + "\n")

    display = replaying.Display(progress_bar, show_verdicts)
    board = replaying.replay(
        args.folder, args.port, allow=options.allowed(args), display=display, **chosen
    )
    show(json_text(json_board(board)) if args.json else findings_text(board))
    return 0 if board.passed else 1
