"""The errors that a user can cause. Commands print them on one line and exit 2."""

from contextlib import suppress


class PyportError(Exception):
    """Base of every expected failure."""


class InputError(PyportError, ValueError):
    """A file, an option or an argument cannot be used."""


class OctaveError(PyportError):
    """Octave is missing, died or ran out of time."""


class ScriptError(OctaveError):
    """The MATLAB script stopped with an error."""


class TimeLimitError(ScriptError):
    """The MATLAB script was stopped at its time limit."""

    printed = ""
    """The end of what it had printed."""


class PortError(PyportError):
    """The Python port raised an exception or broke its contract."""


class PortStoppedError(PortError):
    """The Python port ran out of time or ended its process, so it is not called again."""


class PortTimeLimitError(PortStoppedError):
    """The Python port was stopped at its time limit."""


class BaselineError(PyportError):
    """A baseline is missing, stale, damaged or of a newer format."""


class RecordError(PyportError):
    """A record of calls is missing, damaged or of a newer format."""


def require_whole(name: str, value: object, lowest: int, highest: int) -> int:
    """Return `value` as an int, or refuse it by `name` unless it is a whole number in range."""
    with suppress(TypeError, ValueError, OverflowError):
        if (whole := int(value)) == value and lowest <= whole <= highest:  # type: ignore[call-overload]
            return whole
    raise InputError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
