"""Powers, the 2-norm and the minimum, rounded as Octave rounds them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray


def power(x: NDArray[np.float64], exponent: int) -> NDArray[np.float64]:
    """``x .^ exponent`` for an array and a positive whole exponent."""
    if exponent == 2:
        return x * x
    if exponent == 3:
        return x * x * x
    return np.float_power(x, exponent)  # the C library's pow; NumPy's ** has its own


def scalar_power(x: float, exponent: int) -> float:
    """``x ^ exponent`` for a number: the C library's pow even for 2, and Inf on overflow."""
    try:
        return math.pow(x, exponent)
    except OverflowError:
        return math.copysign(math.inf, x) ** exponent


def norm(vector: NDArray[np.float64]) -> float:
    """``norm(vector)``: a sum of squares that is rescaled at each new largest element."""
    scale, total = 0.0, 1.0
    for size in map(abs, vector.tolist()):
        if size == scale:  # also keeps Inf / Inf out
            total += 1
        elif size > scale:
            ratio = scale / size
            scale, total = size, total * (ratio * ratio) + 1
        elif size < scale:
            ratio = size / scale
            total += ratio * ratio
        else:
            return math.nan
    return scale * math.sqrt(total)


def minimum(values: ArrayLike) -> tuple[float, int]:
    """``[least, position] = min(values)``: skips NaN, and gives the first position, 1-based.

    >>> minimum([float("nan"), 2.0, 1.0, 1.0])
    (1.0, 3)
    """
    vector = np.asarray(values, dtype=float)
    position = int(np.argmax(vector == np.fmin.reduce(vector)))
    return float(vector[position]), position + 1
