"""Read users' data."""

from pathlib import Path

import numpy as np

from pyport.errors import InputError
from pyport.problem import Vector, checked_points


def vector_files(folder: Path) -> tuple[Path, Path]:
    """The one ``*_inputs.txt`` and the one ``*_outputs.txt`` in `folder`."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    found = []
    for pattern in ("*_inputs.txt", "*_outputs.txt"):
        files = sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))
        if len(files) != 1:
            names = ", ".join(path.name for path in files) or "none"
            raise InputError(f"{folder} must hold one {pattern}; it holds {names}")
        found += files
    return found[0], found[1]


def read_points(inputs: Path, outputs: Path) -> tuple[Vector, Vector]:
    """x and t from two one-column files."""
    columns = []
    for path in (inputs, outputs):
        try:
            columns.append(np.loadtxt(path, encoding="utf-8-sig"))
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None
    return checked_points(*columns)
