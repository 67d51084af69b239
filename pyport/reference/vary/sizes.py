"""Other sizes for a call's arrays. Lengths that are equal in every recorded call go together."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from pyport.judge.leaves import Array
from pyport.matlab.values import Value
from pyport.reference.trees import Place, shape_text

Axis = tuple[Place, int]
"""An axis of the array at a place. -1 stands for a single number that gives a length."""


def axes_that_go_together(
    calls: Sequence[Mapping[Place, Value]], counts: Sequence[Place]
) -> list[list[Axis]]:
    """Each call is given by its `parts_in`. The `counts` are the single numbers that are whole."""
    lengths: dict[Axis, dict[int, int]] = defaultdict(dict)
    for number, parts in enumerate(calls):
        for place, part in parts.items():
            if isinstance(part, np.ndarray):
                for at, length in enumerate(part.shape):
                    lengths[place, at][number] = length
                if place in counts and not part.ndim and np.isfinite(part):
                    lengths[place, -1][number] = int(part.real)
    groups: list[list[Axis]] = []
    for axis, own in sorted(lengths.items(), key=lambda pair: pair[0][1] < 0):
        if max(own.values()) > 1:
            same = (one for one in groups if _agree(own, lengths[one[0]]))
            if group := next(same, None):
                group.append(axis)
            elif axis[1] >= 0:
                groups.append([axis])
    return groups


def resized(array: Array, axis: int, length: int, is_sorted: bool) -> Array:
    """Cut at its end, or continued: as it has gone on if it `is_sorted`, and else in a mirror."""
    if axis < 0:
        return np.array(length, array.dtype)
    if length <= array.shape[axis]:
        return array.take(range(length), axis)
    widths = [(0, length - array.shape[axis] if at == axis else 0) for at in range(array.ndim)]
    if is_sorted and array.dtype.kind == "f" and np.isfinite(array).all():
        return np.pad(array, widths, "reflect", reflect_type="odd")
    return np.pad(array, widths, "reflect")


def size_in_words(array: Array, axis: int, was: int, is_alone: bool) -> str:
    """Such as "cut to one row"; or "cut to 3x3", if another of its axes has changed too."""
    length = array.shape[axis]
    is_matrix = any(other > 1 for at, other in enumerate(array.shape) if at != axis)
    noun = ("row", "column", "page")[min(axis, 2)] if is_matrix else "element"
    count = {0: f"no {noun}", 1: f"one {noun}"}.get(length, f"{length} {noun}s")
    return (
        f"{'cut' if length < was else 'grown'} to {count if is_alone else shape_text(array.shape)}"
    )


def _agree(own: Mapping[int, int], other: Mapping[int, int]) -> bool:
    shared = own.keys() & other.keys()
    return bool(shared) and all(own[call] == other[call] for call in shared)
