"""The same losses from other libraries. As a script: the whole job on a CSV file."""

import sys

import numpy as np
from cvmatrix.cvmatrix import CVMatrix
from numpy.polynomial.chebyshev import chebvander

ORDERS = 31


def cvmatrix_losses(x, t, folds):
    basis = chebvander(2 * (x - x.min()) / np.ptp(x) - 1, ORDERS - 1)
    products = CVMatrix(center_X=False, center_Y=False, scale_X=False, scale_Y=False, copy=False)
    products.fit(basis, t)
    losses = np.zeros(ORDERS)
    for rows in folds:
        (gram, right), _ = products.training_XTX_XTY(rows)
        weights = np.zeros((ORDERS, ORDERS))
        for size in range(1, ORDERS + 1):
            weights[:size, size - 1] = np.linalg.solve(gram[:size, :size], right[:size, 0])
        residuals = basis[rows] @ weights - t[rows, None]
        losses += np.einsum("ij,ij->j", residuals, residuals) / (2 * len(rows))
    return losses / len(folds)


def grid_search_losses(x, t, folds):
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures

    search = GridSearchCV(
        make_pipeline(PolynomialFeatures(), LinearRegression(fit_intercept=False)),
        {"polynomialfeatures__degree": range(ORDERS)},
        cv=[(np.delete(np.arange(len(x)), rows), rows) for rows in folds],
        scoring="neg_mean_squared_error",
    )
    return -search.fit(x[:, None], t).cv_results_["mean_test_score"] / 2


if __name__ == "__main__":
    x, t = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1, unpack=True)
    folds = np.array_split(np.random.default_rng(0).permutation(len(x)), 10)
    print(np.argmin(cvmatrix_losses(x, t, folds)))
