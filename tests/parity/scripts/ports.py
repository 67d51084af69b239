"""A right port of each script in this folder, in ordinary NumPy."""

from collections import Counter

import numpy as np
from scipy.signal import convolve2d


def line_fit(year, level):
    p = np.polyfit(year, level, 1)
    fitted = np.polyval(p, year)
    residual = level - fitted
    return {
        "p": p,
        "residual": residual,
        "bias": residual.mean(),
        "spread": residual.std(ddof=1),
        "plot_y": [level, fitted],
        "plot_legends": ["measured", "fit"],
    }


def monte_carlo_pi(rng):
    rng.rng(2024)
    points = rng.rand(20000, 2)
    hits = np.count_nonzero(np.hypot(*points.T) <= 1)
    return {"points": points, "hits": hits, "estimate": hits / 5000}


def fft_filter():
    t = np.linspace(0, 1, 256, endpoint=False)
    signal = np.sin(10 * np.pi * t) + np.sin(120 * np.pi * t) / 2
    spectrum = np.fft.fft(signal)
    keep = np.abs(np.fft.fftfreq(256, 1 / 256)) <= 20
    smooth = np.fft.ifft(spectrum * keep).real
    worst = np.abs(smooth - np.sin(10 * np.pi * t)).max()
    return {"signal": signal, "spectrum": spectrum, "keep": keep, "smooth": smooth, "worst": worst}


def pendulum(angle):
    def swing(y):
        return np.array([y[1], -np.sin(y[0])])

    states, h = [np.array([angle, 0])], 0.01
    for _ in range(500):
        y = states[-1]
        a = swing(y)
        b = swing(y + a * h / 2)
        c = swing(y + b * h / 2)
        states.append(y + (a + swing(y + c * h) + 2 * (b + c)) * h / 6)
    return {"state": np.array(states).T, "energy": states[-1][1] ** 2 / 2 - np.cos(states[-1][0])}


def k_means(points, k, rng):
    centres = points[rng.randperm(len(points))[:k] - 1]
    for _ in range(15):
        distances = np.linalg.norm(points[:, None] - centres, axis=2) ** 2
        labels = distances.argmin(axis=1)
        centres = np.array([points[labels == c].mean(axis=0) for c in range(k)])
    return {"centres": centres, "labels": labels + 1, "inertia": distances.min(axis=1).sum()}


def word_count(text):
    words = text.lower().split()
    counts = dict(sorted(Counter(words).items()))
    return {
        "words": words,
        "entries": [{"word": word, "count": count} for word, count in counts.items()],
        "summary": {"top": max(counts, key=counts.get), "line": f"{len(words)} wörter"},
    }


def bootstrap_mean(sample, rng):
    n = len(sample)
    means = [sample[rng.randi(n, n, 1) - 1].mean() for _ in range(200)]
    return {"means": means, "standard_error": np.std(means, ddof=1)}


def random_walk(rng):
    paths = rng.randn(100, 3).cumsum(axis=0)
    return {"paths": paths, "when": paths.argmax(axis=0) + 1, "plot_y": paths.T}


def heat(plate):
    frames = []
    for _ in range(4):
        plate = convolve2d(plate, [[0, 0.2, 0], [0.2, 0.2, 0.2], [0, 0.2, 0]], "same")
        frames.append(plate)
    pixels = np.floor(255 * plate + 0.5).astype(np.uint8)
    return {"history": np.stack(frames, axis=2), "hot": plate > 0.5, "pixels": pixels}


def group_means(value, group, order):
    centre = np.bincount(group, value)[1:] / np.bincount(group)[1:]
    return {"centre": centre, "covariance": np.cov(value, value[order - 1])}


def circuit():
    omega = np.geomspace(1e2, 1e5, 40)
    impedance = 47 + 1j * (0.01 * omega - 1 / (2.2e-6 * omega))
    return {"omega": omega, "Z": impedance, "resonance": np.abs(impedance).argmin() + 1}


def newton_root(c):
    x, trail = c, []
    while abs(x**3 - c) > 1e-9:
        x = (2 * x + c / x**2) / 3
        trail.append(x)
    verdict = "slow" if len(trail) > 5 else "quick"
    return {"f": None, "trail": trail, "iterations": len(trail), "verdict": verdict}
