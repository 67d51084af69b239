"""MATLAB's names, as Python spells them."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any


def folded(name: str) -> str:
    """What ``maxIter``, ``max_iter`` and ``_max_iter`` have in common."""
    return name.replace("_", "").lower()


@lru_cache(maxsize=4096)
def snake_case(name: str) -> str:
    """``max_iter`` for ``maxIter``."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def spellings(names: Collection[str], offered: Iterable[Any]) -> Mapping[str, str]:
    """For each of MATLAB's `names`, the one among the `offered` that stands for it, if any.

    That is the very name, or else one that differs in case and underscores: first its snake case,
    then a public one. Where two of MATLAB's would have the same, as ``x`` and ``X``, neither does.
    """
    texts = [name for name in offered if isinstance(name, str)]
    found = {name: name for name in texts if name in names}
    if len(found) == len(names):
        return found
    free: dict[str, list[str]] = {}
    for name in texts:
        if name not in found:
            free.setdefault(folded(name), []).append(name)
    open_ = [name for name in names if name not in found]
    keys = list(map(folded, open_))
    for name, key in zip(open_, keys, strict=True):
        if key in free and keys.count(key) == 1:
            snake = snake_case(name)
            found[name] = min(free[key], key=lambda one: (one != snake, one[0] == "_", one))
    return found
