import numpy as np


def ridge_sweep(x, t, rng):
    X = np.vander(x, 13, increasing=True)
    rows = rng.randperm(len(x))
    train, test = rows[:70] - 1, rows[70:] - 1
    losses = []
    for penalty in np.logspace(-8, 1, 10):
        gram = X[train].T @ X[train] + penalty * np.eye(13)
        w = np.linalg.solve(gram, X[train].T @ t[train])
        losses.append(np.mean((X[test] @ w - t[test]) ** 2) / 2)
    return {"rows": rows, "losses": losses, "best": np.argmin(losses) + 1}
