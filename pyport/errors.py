"""The errors that a user can cause. Commands print them on one line and exit 2."""


class PyportError(Exception):
    """Base of every expected failure."""


class InputError(PyportError, ValueError):
    """A file, an option or an argument cannot be used."""


class OctaveError(PyportError):
    """Octave is missing, died or ran out of time."""


class ScriptError(OctaveError):
    """The MATLAB script stopped with an error."""


class PortError(PyportError):
    """The Python port raised an exception or broke its contract."""


class BaselineError(PyportError):
    """A baseline is missing, stale, damaged or of a newer format."""


def require_whole(name: str, value: object, lowest: int, highest: int) -> int:
    """Return `value` as an int, or refuse it by `name` unless it is a whole number in range."""
    try:
        whole = int(value)  # type: ignore[call-overload]
    except (TypeError, ValueError, OverflowError):
        whole = None
    if whole is None or whole != value or not lowest <= whole <= highest:
        raise InputError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
    return int(whole)
