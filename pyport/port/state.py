"""MATLAB's global variables, as variables at the top level of the port's modules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from pyport.matlab.names import spellings
from pyport.port.code import Space
from pyport.port.objects import NOTHING, like


@contextmanager
def globals_set(values: Mapping[str, Any], spaces: Sequence[Space]) -> Iterator[dict[str, Any]]:
    """Set them in each module that has them, or else in the first.

    Yields a dict that afterwards holds what the port has left in them.
    """
    places = {name: _places(name, spaces) for name in values}
    before = [(s, key, s.get(key, NOTHING)) for found in places.values() for s, key in found]
    given = {}
    for name, found in places.items():
        space, key = found[0]
        given[name] = like(values[name], space.get(key, NOTHING))
        for space, key in found:
            space[key] = given[name]
    left: dict[str, Any] = {}
    try:
        yield left
    finally:
        for name, found in places.items():
            now = (space.get(key) for space, key in found)
            left[name] = next((one for one in now if one is not given[name]), given[name])
        for space, key, value in before:
            if value is NOTHING:
                space.pop(key, None)
            else:
                space[key] = value


def _places(name: str, spaces: Sequence[Space]) -> list[tuple[Space, str]]:
    found: list[tuple[Space, str]] = []
    for space in spaces:
        variables = (k for k, v in space.items() if not (callable(v) or isinstance(v, ModuleType)))
        found += ((space, key) for key in spellings([name], variables).values())
    return [place for place in found if place[1] == name] or found or [(spaces[0], name)]
