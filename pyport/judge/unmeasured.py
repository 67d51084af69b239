"""What stands in for noise that nothing can measure, as for MATLAB's values without Octave."""

import numpy as np

from pyport.judge.leaves import Leaf, largest
from pyport.judge.verdicts import FACTOR, NEGLIGIBLE

PASSING_SHARE = 0.75  # of its digits, a number that passes has: 12 of a double, 5 of a single
FAILING_GAP = 0.05  # a wider gap fails, as a share of the array's largest number


def unmeasured(leaf: Leaf) -> Leaf:
    """A gap between the two thresholds is inconclusive. So is one in what may be a residual."""
    value = leaf.value
    if value.dtype.kind not in "fc":
        return leaf
    most, close = largest(value), float(np.finfo(value.dtype).eps) ** PASSING_SHARE
    slack = NEGLIGIBLE if most <= NEGLIGIBLE else FAILING_GAP * most
    noise = np.nan_to_num(np.abs(value), nan=0, posinf=0).astype(float) * (close / FACTOR)
    return Leaf(value, noise, slack=slack, clocked=leaf.clocked)
