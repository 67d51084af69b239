"""Awkward kinds of data, at any size."""

import numpy as np

X_KINDS = {
    "uniform": lambda rng, n: rng.uniform(-1, 1, n),
    "normal": lambda rng, n: rng.normal(size=n),
    "lognormal": lambda rng, n: rng.lognormal(size=n),
    "heavy tails": lambda rng, n: rng.standard_t(2, n),
    "one far point": lambda rng, n: np.append(rng.random(n - 1), 25),
    "two clusters": lambda rng, n: rng.normal(size=n) + 40 * (np.arange(n) % 2),
    "years": lambda rng, n: 1900.0 + np.arange(n) % 123,
    "timestamps": lambda rng, n: 1.7e9 + 86400 * rng.random(n),
    "tiny": lambda rng, n: rng.uniform(1e-9, 5e-9, n),
    "grid": lambda rng, n: np.linspace(-1, 1, n),
    "eight values": lambda rng, n: 1.0 + np.arange(n) % 8,
    "half at zero": lambda rng, n: np.maximum(rng.normal(size=n), 0),
    "six decades": lambda rng, n: 10 ** rng.uniform(-6, 0, n),
}
# Offset and noise
T_KINDS = {"plain": (0, 0.2), "large offset": (1e9, 0.2), "low noise": (0, 1e-5)}


def awkward_data(x_kind, t_kind, rows, seed):
    """x, t and ten random folds."""
    rng = np.random.default_rng(seed)
    x = X_KINDS[x_kind](rng, rows)
    offset, noise = T_KINDS[t_kind]
    t = offset + np.cos(7 * (x - x.min()) / np.ptp(x)) + noise * rng.normal(size=rows)
    return x, t, np.array_split(rng.permutation(rows), 10)
