"""Edits to the real port: porting bugs that must be caught, and rewrites that must pass."""

from dataclasses import dataclass

from tests.support import PACKAGE, edit

CV, ERM = "cross_validation.py", "erm.py"
STREAM, ELEMENTARY = "matlab/twister.py", "matlab/elementary.py"


@dataclass(frozen=True)
class Change:
    name: str
    file: str
    old: str
    new: str
    caught_at: str = ""
    """The variable at which `parity` must fail first."""

    def apply(self, project):
        edit(project / "pyport" / self.file, self.old, self.new)

    def port(self):
        """The changed port's function, for a change to the port's own file."""
        source, namespace = (PACKAGE / self.file).read_text("utf-8"), {"__package__": "pyport"}
        assert source.count(self.old) == 1
        namespace["__name__"] = "mutant"
        exec(source.replace(self.old, self.new), namespace)
        return namespace[self.file.removesuffix(".py")]


GRAM = "matlab.gram(X, blas)"
INVERSE = "matlab.inverse(gram, blas)"
WEIGHTS = "matlab.mtimes(matlab.mtimes_transposed(inverse, X, blas), t, blas)"
ERM_WEIGHTS = "matlab.mtimes(matlab.mtimes_transposed(inverse, X, blas), output, blas)"
GROW = "np.column_stack([design, matlab.power(input, order)])"
LOSS = "1 / (2 * N) * matlab.scalar_power(matlab.norm(residual), 2)"
TRAIN = "test_rows[:fold] + test_rows[fold + 1 :]"
BEST = "matlab.minimum(E_mean)"

# fmt: off
BUGS = [
    Change("no discarded draw", CV, "rng.randi(n)  # the article", "pass  # the article", "split_indexes"),
    Change("NumPy's own randint", STREAM, "return low + (scaled", "return self._generator.randint(low, high + 1) + 0 * (scaled", "split_indexes"),
    Change("seed 0 taken literally", STREAM, "self.seed or _START_UP_SEED", "self.seed", "split_indexes"),
    Change("randi rounds instead of flooring", STREAM, "else int(scaled))", "else min(round(scaled), high - low))", "split_indexes"),
    Change("0-based rows reported", CV, '"split_indexes": split_indexes', '"split_indexes": test_rows', "split_indexes"),
    Change("folds sorted", CV, "split_indexes.append(members)", "split_indexes.append(sorted(members))", "split_indexes"),
    Change("the last folds get the spare rows", CV, "(fold <= n % k)", "(fold > k - n % k)", "split_indexes"),
    Change("spare rows dropped", CV, "n // k + (fold <= n % k)", "n // k", "split_indexes"),
    Change("1-based rows used as 0-based", CV, "np.array(members) - 1", "np.array(members) % n", "E"),
    Change("no intercept", CV, "design = np.ones((n, 1))", "design = np.ones((n, 0))", "E"),
    Change("order off by one", CV, GROW, "np.vander(input, order, increasing=True)", "E"),
    Change("test rows in training", CV, TRAIN, "test_rows", "E"),
    Change("a training fold left out", CV, TRAIN, f"({TRAIN})[1:]", "E"),
    Change("a missing 1/2", CV, "1 / (2 * N) *", "1 / N *", "E"),
    Change("1/2*N for 1/(2*N)", CV, "1 / (2 * N) *", "1 / 2 * N *", "E"),
    Change("fold count for fold size", CV, "N = len(residual)", "N = k", "E"),
    Change("training size for fold size", CV, "N = len(residual)", "N = len(t)", "E"),
    Change("norm not squared", CV, LOSS, "1 / (2 * N) * matlab.norm(residual)", "E"),
    Change("a column minus a row broadcasts", CV, "- output[test_rows[fold]]", "- output[test_rows[fold], None]\n            residual = residual.ravel()", "E"),
    Change("element-wise power for ^-1", CV, INVERSE, "gram ** -1", "E"),
    Change("pinv for the inverse", CV, INVERSE, "np.linalg.pinv(np.nan_to_num(gram, posinf=0, neginf=0))", "E"),
    Change("float32", CV, GROW, f"{GROW}.astype(np.float32).astype(float)", "E"),
    Change("a ridge of 1e-10", CV, GRAM, f"{GRAM} + 1e-10 * np.eye(order + 1)", "E"),
    Change("a fault only at order 30", CV, "matlab.power(input, order)", "matlab.power(input, order + (order == 30))", "E"),
    Change("a fault in one fold of one order", CV, "N = len(residual)", "N = len(residual) + 1e-6 * (order == 7 and fold == 3)", "E"),
    Change("inverse zeroed from order 26", CV, INVERSE, f"{INVERSE} * (order < 26)", "E"),
    Change("inverse doubled from order 26", CV, INVERSE, f"{INVERSE} * (1 + (order >= 26))", "E"),
    Change("inverse reversed from order 26", CV, INVERSE, f"{INVERSE}[:: 1 if order < 26 else -1]", "E"),
    Change("a ridge within the solve at order 30", CV, INVERSE, "matlab.inverse(gram + 1e-9 * (order == 30) * np.eye(order + 1), blas)", "E"),
    Change("a power capped at 24", CV, "matlab.power(input, order)", "matlab.power(input, min(order, 24))", "E"),
    Change("negative losses from order 25", CV, LOSS, f"(-1 if order >= 25 else 1) * ({LOSS})", "E"),
    Change("a mean loss of -1e9 at order 30", CV, "total / k", "-1e9 if order == 30 else total / k", "E_mean"),
    Change("no division by k from order 27", CV, "total / k", "total / (1 if order >= 27 else k)", "E_mean"),
    Change("NaN weights from order 25", CV, WEIGHTS, f"{WEIGHTS} * (np.nan if order >= 25 else 1)", "E"),
    Change("a pooled mean on unequal folds", CV, "total / k", "E[order - 1] @ list(map(len, test_rows)) / n", "E_mean"),
    Change("the sum not reset between orders", CV, "total = 0.0", "total = E_mean[order - 2] * k", "E_mean"),
    Change("median for mean", CV, "total / k", "np.median(E[order - 1])", "E_mean"),
    Change("argmin over NaN", ELEMENTARY, "np.argmax(vector == np.fmin.reduce(vector))", "np.argmin(vector)", "minimum_ERM"),
    Change("0-based best order", CV, '"W": W', '"W": W - 1', "W"),
    Change("ERM: coefficients highest power first", ERM, "append(w)", "append(w[::-1])", "polynomials_wi"),
    Change("ERM: the last order left out", ERM, "range(1, max_order + 1)", "range(1, max_order)", "polynomials_wi"),
    Change("ERM: n-1 for n", ERM, "1 / (2 * N) *", "1 / (2 * (N - 1)) *", "E"),
    Change("ERM: 0-based best order", ERM, '"orderW": orderW', '"orderW": orderW - 1', "orderW"),
]

# NumPy raises on a singular matrix where MATLAB goes on, so a faithful rewrite must go on too.
REWRITES = [
    Change("np.linalg.inv", CV, INVERSE, "np.linalg.inv(X.T @ X) if np.linalg.slogdet(X.T @ X)[0] else np.inf * X.T @ X"),
    Change("solve", CV, WEIGHTS, "np.linalg.solve(X.T @ X, X.T @ t) if np.linalg.slogdet(X.T @ X)[0] else np.nan * X[0]"),
    Change("QR", CV, WEIGHTS, "(lambda Q, R: __import__('scipy').linalg.lapack.dtrtrs(R, Q.T @ t)[0])(*np.linalg.qr(X))"),
    Change("another association", CV, WEIGHTS, "inverse @ (X.T @ t)"),
    Change("np.vander", CV, GROW, "np.vander(input, order + 1, increasing=True)"),
    Change("NumPy's **", CV, "matlab.power(input, order)", "input**order"),
    Change("a vectorised loss", CV, LOSS, "np.mean(residual**2) / 2"),
    Change("np.mean over folds", CV, "total / k", "E[order - 1].mean()"),
    Change("training rows in file order", CV, f"np.concatenate({TRAIN})", "np.setdiff1d(np.arange(n), test_rows[fold])"),
    Change("ERM: NumPy's @", ERM, ERM_WEIGHTS, "inverse @ (X.T @ output)"),
    Change("ERM: QR", ERM, ERM_WEIGHTS, "(lambda Q, R: __import__('scipy').linalg.lapack.dtrtrs(R, Q.T @ output)[0])(*np.linalg.qr(X))"),
]
# fmt: on
