"""The losses in 600-digit arithmetic, straight from the normal equations."""

from decimal import Decimal, localcontext

import numpy as np


def exact_losses(x, t, folds, max_order=30):
    """The mean over folds of half the mean squared test error, for orders 0 to `max_order`."""
    size = max_order + 1
    with localcontext(prec=600):
        centre = Decimal(float(np.median(x)))
        sums = [
            _power_sums([Decimal(v) - centre for v in x[rows].tolist()], t[rows], size)
            for rows in folds
        ]
        whole = np.sum(sums, axis=0)
        total = np.zeros(size, object)
        for own, rows in zip(sums, folds, strict=True):
            test_gram, test_right = _normal_equations(own, size)
            for order, w in enumerate(_fits_of_every_order(*_normal_equations(whole - own, size))):
                squares = own[-1] - 2 * (w @ test_right) + w @ test_gram @ w
                total[order] += squares / (2 * len(rows))
        return (total / len(folds)).astype(float)


def _power_sums(x, t, size):
    """The sums of x^k, then of t x^k, then of t^2."""
    x, t = np.array(x), np.array([Decimal(value) for value in t.tolist()])
    power, plain, weighted = np.full(len(x), Decimal(1)), [], []
    for exponent in range(2 * size - 1):
        plain.append(power.sum())
        if exponent < size:
            weighted.append(power @ t)
        power = power * x
    return np.array([*plain, *weighted, t @ t])


def _normal_equations(sums, size):
    return sums[np.add.outer(range(size), range(size))], sums[2 * size - 1 : -1]


def _fits_of_every_order(gram, right):
    """After k steps of Gauss-Jordan elimination, the first k entries solve for k unknowns."""
    table = np.column_stack([gram, right])
    for step in range(len(gram)):
        pivot_row = table[step] / table[step, step]
        table = table - np.outer(table[:, step], pivot_row)
        table[step] = pivot_row
        yield np.where(np.arange(len(gram)) <= step, table[:, -1], Decimal(0))
