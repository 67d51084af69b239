"""Find Octave, and the BLAS and LAPACK that a running one has loaded."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from pyport.errors import OctaveError
from pyport.locations import CHECKOUT

if TYPE_CHECKING:
    from pyport.matlab.blas import Blas

# In the order in which Octave's symbols resolve: the interfaces first, then what is behind them.
_LIBRARIES = ("libblas.", "libflexiblas.", "libmkl_rt.", "liblapack.", "libopenblas")


def find_octave() -> Path:
    """``$OCTAVE_EXECUTABLE``, else one on the path, else the one that `make` installed.

    On the path conda's comes last, since it cannot have the toolboxes.
    """
    if sys.platform != "linux":
        raise OctaveError(
            "this needs live Octave, which pyport runs only on Linux: use WSL or a Linux container"
        )
    if chosen := os.environ.get("OCTAVE_EXECUTABLE"):
        if found := shutil.which(chosen):
            return Path(found).absolute()
        raise OctaveError(f"OCTAVE_EXECUTABLE is {chosen}, which is not a program")
    folders = [*os.get_exec_path(), *([f"{CHECKOUT}/.octave/bin"] if CHECKOUT else [])]
    places = (shutil.which(name, path=at) for at in folders for name in ("octave-cli", "octave"))
    if programs := [Path(place).absolute() for place in places if place]:
        return min(programs, key=lambda program: bool(octave_environment(program)))
    raise OctaveError(
        "Octave was not found. Install it (`make setup` in a checkout, or "
        "`sudo apt-get install octave`), or set OCTAVE_EXECUTABLE"
    )


def octave_environment(executable: Path) -> dict[str, str]:
    """The variables that this Octave needs beyond the user's own."""
    prefix = executable.resolve().parents[1]
    return {"OCTAVE_HOME": str(prefix)} if (prefix / "conda-meta").is_dir() else {}


def bind_libraries(pid: int) -> "Blas":
    """Bind the BLAS and LAPACK that process `pid` has loaded. Raises OSError if it cannot."""
    from pyport.matlab.blas import load_blas  # not before Octave has been started: it needs NumPy

    theirs = _loaded_libraries(str(pid))
    if not theirs:
        raise OSError("it has loaded no BLAS that pyport knows")
    # The dynamic loader would hand their LAPACK a namesake that this process already holds.
    for path in set(_loaded_libraries("self")) - set(theirs):
        if _family(path) in map(_family, theirs):
            raise OSError(f"this Python has already loaded {path}")
    return load_blas(theirs)


def _family(path: str) -> int:
    name = Path(path).name
    return next((rank for rank, start in enumerate(_LIBRARIES) if name.startswith(start)), -1)


def _loaded_libraries(process: str) -> list[str]:
    maps = Path("/proc", process, "maps").read_text(errors="surrogateescape")
    paths = set(re.findall(r" (/.*)$", maps, re.MULTILINE))
    return sorted((path for path in paths if _family(path) >= 0), key=_family)
