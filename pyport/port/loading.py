"""Load a user's port: one function, or every module of a package."""

import importlib
import os
import pkgutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from pyport.errors import InputError, PortError, PortStoppedError
from pyport.octave.session import checked_timeout
from pyport.port.importing import Neighbours
from pyport.port.raising import ENDINGS, described_error
from pyport.port.time_limits import TimeLimit

Port = Callable[..., Any]
_NO_PART_OF_A_PORT = {"__main__", "conftest", "setup", "test", "tests"}


class UnloadedModule(NamedTuple):
    """One that cannot be imported."""

    name: str
    text: str
    cause: str


@dataclass
class LoadedModules:
    """Their functions are to be called while `neighbours` are importable."""

    modules: list[ModuleType]
    neighbours: Neighbours
    unloaded: list[UnloadedModule] = field(default_factory=list)


def load_port(specification: str, timeout: float) -> Port:
    """Import the function that ``FILE.py:FUNCTION`` or ``package.module:function`` names."""
    where, _, name = specification.rpartition(":")
    if not (where and name.isidentifier()):
        raise InputError(
            f"give the port as FILE.py:FUNCTION or package.module:function, not {specification!r}"
        )
    module, neighbours = _load_module(where, timeout)
    if not callable(port := getattr(module, name, None)):
        raise InputError(f"{where} has no function {name}")
    return wraps(port)(neighbours.importable()(port))


def load_modules(where: str, timeout: float, anew: bool = False) -> LoadedModules:
    """A file, or every module below a package or in a folder, but for tests.

    With `anew`, even an installed package is imported again, and the earlier one stays as it is.
    """
    files = sorted(Path(where).glob("*.py"))
    if files and not any(file.stem == "__init__" or _imports_relatively(file) for file in files):
        loaded = LoadedModules([], Neighbours(Path(where).resolve()))
        folders, prefix = [str(loaded.neighbours.folder)], ""
    else:
        top, neighbours = _load_module(where, timeout, anew)
        loaded = LoadedModules([top], neighbours)
        folders, prefix = list(getattr(top, "__path__", ())), f"{top.__name__}."

    def load_all_in(folders: list[str], prefix: str) -> None:
        for finder, name, is_package in pkgutil.iter_modules(folders):
            if name in _NO_PART_OF_A_PORT or name.startswith("test_"):
                continue
            try:
                loaded.modules.append(module := importlib.import_module(prefix + name))
            except (Exception, SystemExit) as error:
                spec = finder.find_spec(name, None)
                file = Path(getattr(spec, "origin", None) or "")
                parts = filter(Path.is_file, file.parent.rglob("*.py") if is_package else [file])
                text = "\n".join(part.read_text("utf-8", "replace") for part in parts)
                cause = described_error(error, str(file), timeout)
                loaded.unloaded.append(UnloadedModule(prefix + name, text, cause))
            else:
                load_all_in(getattr(module, "__path__", []), f"{prefix}{name}.")

    if folders:
        with _loading(where, loaded.neighbours, timeout):
            load_all_in(folders, prefix)
    return loaded


def _load_module(where: str, timeout: float, anew: bool = False) -> tuple[ModuleType, Neighbours]:
    """A Python file, a package's folder or a dotted name."""
    path = Path(where)
    if path.suffix == ".py" or "/" in where or os.sep in where:
        if not (path.is_dir() or (path.suffix == ".py" and path.exists())):
            raise InputError(f"{path}: no such port")
        folder, parts = path.resolve().parent, [path.resolve().stem]
        # Only a file that imports relatively needs its package; loading that may cost much.
        is_alone = path.is_file() and not _imports_relatively(path)
        while not is_alone and (folder / "__init__.py").exists():
            folder, parts = folder.parent, [folder.name, *parts]
    else:
        folder, parts, is_alone = Path.cwd(), where.split("."), False
    neighbours = Neighbours(folder, parts[0] if anew and not is_alone else "")
    with _loading(where, neighbours, timeout):
        name = ".".join(parts).removesuffix(".__init__")
        return _executed(path) if is_alone else importlib.import_module(name), neighbours


@contextmanager
def _loading(where: str, neighbours: Neighbours, timeout: float) -> Iterator[None]:
    limit = TimeLimit(checked_timeout(timeout))
    try:
        with neighbours.importable(), limit, limit.calling(f"{where}, while it is imported,"):
            importlib.invalidate_caches()
            yield
    except PortStoppedError:
        raise
    except ENDINGS as error:
        cause = described_error(error, str(neighbours.folder), timeout)
        raise PortError(f"the port does not load: {cause}") from error


def _imports_relatively(path: Path) -> bool:
    return any(line.lstrip().startswith(b"from .") for line in path.read_bytes().splitlines())


def _executed(path: Path) -> ModuleType:
    module = sys.modules["_pyport_port"] = ModuleType("_pyport_port")
    module.__file__ = str(path.absolute())
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module
