"""The port of toolbox/: find the spikes in a recording of nerve cells, and sort them by cell."""

import math

import numpy as np


def sort_options(*pairs):
    opts = {"fs": 2000, "cells": 2, "noise": 0.05, "threshold": 4, "width": 12, "rounds": 20}
    for i in range(0, len(pairs), 2):
        name = pairs[i]
        if name not in opts:
            raise ValueError(f"There is no option {name}.")
        opts[name] = pairs[i + 1]
    return opts


def make_recording(duration, opts, rng):
    n = round(duration * opts["fs"])
    t = np.arange(n) / opts["fs"]
    x = opts["noise"] * rng.standard_normal(n)
    x += 0.3 * np.sin(2 * np.pi * 2 * t)
    times = spike_times(duration, 80, 0.008, rng)
    labels = rng.integers(1, opts["cells"] + 1, len(times))
    for i, label in enumerate(labels):
        shape = spike_shape(opts["width"], label)
        first = round(times[i] * opts["fs"]) - 3
        x[first : first + opts["width"]] += shape
    return x, times, labels


def spike_times(duration, rate, dead_time, rng):
    times = []
    t = dead_time
    while True:
        gap = -math.log(rng.random()) / rate
        t = t + dead_time + gap
        if t > duration - dead_time:
            break
        times.append(t)
    return np.array(times)


def spike_shape(width, kind):
    u = np.linspace(-3, 8, width) if width > 1 else np.full(width, 8.0)  # MATLAB's one is the end
    peak = np.exp(-(u**2) / 2)
    dip = np.exp(-((u - 2 - kind) ** 2) / 4)
    return (0.6 + 0.4 * kind) * peak - dip / (1 + kind)


def sort_spikes(x, opts, rng):
    y = clean_signal(x, opts)
    times = detect_spikes(y, opts)
    waves = cut_waves(y, times, opts)
    features = wave_features(waves)
    labels, _, _ = cluster_points(features, opts["cells"], opts["rounds"], rng)
    return times, labels


def clean_signal(x, opts):
    half = math.floor(opts["fs"] / 160 + 0.5)  # MATLAB rounds a half up, Python to even
    drift = moving_average(x, half)
    y = low_pass(x - drift, 0.8)
    return y


def low_pass(x, alpha):
    y = np.zeros_like(x)
    state = x[0]
    for i in range(len(x)):
        state = alpha * x[i] + (1 - alpha) * state
        y[i] = state
    return y


def moving_average(x, half):
    n = len(x)
    y = np.zeros(n)
    for i in range(n):
        window = x[max(0, i - half) : i + half + 1]
        y[i] = window.sum() / len(window)
    return y


def detect_spikes(y, opts):
    level = opts["threshold"] * noise_level(y)
    times = []
    last = -np.inf
    for i in range(opts["width"] - 1, len(y) - opts["width"]):
        is_peak = y[i] > y[i - 1] and y[i] >= y[i + 1]
        if is_peak and y[i] > level and i - last > opts["width"] / 2:
            offset = (y[i - 1] - y[i + 1]) / (2 * (y[i - 1] - 2 * y[i] + y[i + 1]))
            times.append((i + offset) / opts["fs"])
            last = i
    return np.array(times)


def noise_level(y):
    centre = np.median(y)
    spread = np.median(np.abs(y - centre))
    sigma = spread / 0.6745
    return sigma


def cut_waves(y, times, opts):
    width = opts["width"]
    waves = np.zeros((len(times), width))
    for i, time in enumerate(times):
        position = time * opts["fs"] - 3
        whole = math.floor(position)
        part = position - whole
        left = y[whole : whole + width]
        right = y[whole + 1 : whole + width + 1]
        waves[i] = (1 - part) * left + part * right
    return waves


def wave_features(waves):
    height = np.fmax.reduce(waves, axis=1)  # MATLAB's max passes over NaN
    energy = np.sqrt(np.sum(waves**2, axis=1))
    tail = waves[:, 6:].mean(axis=1)
    return standardise(np.column_stack([height, energy, tail]))


def standardise(X):
    mu = X.mean(axis=0)
    sigma = X.std(axis=0, ddof=1)
    Z = (X - mu) / sigma
    return Z


def cluster_points(X, k, rounds, rng):
    centres = first_centres(X, k, rng)
    previous = np.inf
    for _ in range(rounds):
        D = squared_distances(X, centres)
        nearest = D.min(axis=1)
        labels = D.argmin(axis=1) + 1
        cost = nearest.sum()
        if previous - cost < 1e-6 * cost:
            break
        previous = cost
        for j in range(k):
            members = labels == j + 1
            if members.any():
                centres[j] = X[members].mean(axis=0)
    return labels, centres, cost


def first_centres(X, k, rng):
    centres = np.zeros((k, X.shape[1]))
    centres[0] = X[rng.integers(len(X))]
    for j in range(1, k):
        nearest = squared_distances(X, centres[:j]).min(axis=1)
        odds = np.cumsum(nearest) / nearest.sum()
        pick = np.searchsorted(odds, rng.random())
        centres[j] = X[pick]
    return centres


def squared_distances(A, B):
    B = np.atleast_2d(B)  # a single row arrives as a 1-D array
    D = np.zeros((len(A), len(B)))
    for i in range(len(A)):
        for j in range(len(B)):
            delta = A[i] - B[j]
            D[i, j] = np.sum(delta**2)
    return D


def score_sorting(times, labels, true_times, true_labels):
    labels, true_labels = labels.astype(int), true_labels.astype(int)
    counts = np.zeros((labels.max(), true_labels.max()))
    for i, true_time in enumerate(true_times):
        j = np.argmin(np.fmin(np.abs(times - true_time), np.inf))
        gap = abs(times[j] - true_time)
        if gap < 0.002:
            counts[labels[j] - 1, true_labels[i] - 1] += 1
    found = counts.sum()
    agreed = counts.max(axis=1).sum()
    return {"recall": found / len(true_times), "purity": agreed / found}


def firing_stats(times, duration):
    rate = np.size(times) / duration
    if np.size(times) < 3:
        cv = np.nan
    else:
        gaps = np.diff(times)
        cv = np.std(gaps, ddof=1) / np.mean(gaps)
    return rate, cv
