"""Functions with a driver's call, a careful port, and a bug that this call hides."""

from typing import NamedTuple


class Hidden(NamedTuple):
    signature: str
    body: str
    call: str
    port: str
    right: str
    wrong: str


PRELUDE = """import math
import numpy as np
def rounded(x): return np.sign(x) * np.floor(np.abs(x) + 0.5)
def finite(*values):
    if not all(np.size(v) and np.isfinite(v).all() for v in values): raise ValueError
"""
HIDDEN = {
    "quantise": Hidden(
        "y = quantise(x, step)",
        "y = step * round(x / step);",
        "quantise([0.31 1.72 2.9], 0.5)",
        "(x, step): finite(x); return step * rounded(x / step)",
        "rounded(",
        "np.round(",
    ),
    "wrap": Hidden(
        "r = wrap(a, n)",
        "r = rem(a, n);",
        "wrap(17, 5)",
        "(a, n): finite(a, n); return math.fmod(a, n)",
        "math.fmod(a, n)",
        "a % n",
    ),
    "best": Hidden(
        "k = best(x)",
        "[~, order] = sort(x, 'descend'); k = order(1);",
        "best([0.3 2.2 1.7 0.9])",
        "(x): finite(x); return np.argsort(-x, kind='stable')[0] + 1",
        "np.argsort(-x, kind='stable')[0]",
        "np.argsort(x, kind='stable')[-1]",
    ),
    "halves": Hidden(
        "d = halves(x)",
        "h = ceil(numel(x) / 2); d = sum(x(1:h)) - sum(x(h + 1:end));",
        "halves([0.5 1.25 3.1 0.7])",
        "(x): h = (len(x) + 1) // 2; return x[:h].sum() - x[h:].sum()",
        "(len(x) + 1)",
        "len(x)",
    ),
    "row_means": Hidden(
        "m = row_means(A)",
        "m = sum(A, 2) / size(A, 2);",
        "row_means([1.5 2; 3 4.1])",
        "(A): finite(A); return A.sum(axis=1) / A.shape[1]",
        "A.shape[1]",
        "len(A)",
    ),
    "totals": Hidden(
        "t = totals(A)",
        "t = sum(A);",
        "totals([1.5 2 7; 3 4.1 1])",
        "(A): finite(A); return A.sum(axis=0) if len(A) > 1 else A.sum()",
        " if len(A) > 1 else A.sum()",
        "",
    ),
    "peak": Hidden(
        "p = peak(x)",
        "p = max(abs(x));",
        "peak([0.3 -2.2 1.7])",
        "(x): return np.fmax.reduce(np.abs(x))",
        "np.fmax.reduce",
        "np.max",
    ),
    "smooth": Hidden(
        "y = smooth(x, w)",
        "if nargin < 2, w = 0.25; end\ny = (1 - w) * x + w * x([2:end 1]);",
        "smooth([0.3 2.2 1.7], 0.1)",
        "(x, w=0.25): finite(x, w); return (1 - w) * x + w * np.roll(x, -1)",
        "w=0.25",
        "w=0.5",
    ),
    "tariff": Hidden(
        "c = tariff(kwh)",
        "if kwh <= 350, c = 0.2 * kwh; else, c = 0.3 * kwh; end",
        "tariff(123.4)",
        "(kwh): return (0.2 if kwh <= 350 else 0.3) * kwh",
        "<=",
        "<",
    ),
    "above": Hidden(
        "n = above(x, options)",
        "n = sum(x >= options.level);",
        "above([0.31 2.27 1.73], struct('level', 1.19))",
        "(x, options): return np.sum(x >= options['level'])",
        ">=",
        ">",
    ),
    "centre": Hidden(
        "c = centre(x, how)",
        "switch how\ncase 'mean', c = mean(x);\ncase 'range', c = (max(x) + min(x)) / 2;\nend",
        "centre([0.3 2.2 1.7], 'mean')",
        "(x, how): finite(x); return x.mean() if how == 'mean' else (x.max() + x.min()) / 2",
        "+ x.min()",
        "- x.min()",
    ),
    "decay": Hidden(
        "y = decay(start, n)",
        "y = repmat(start, 1, n);\nfor k = 2:n, y(k) = y(k - 1) / 2; end",
        "decay(2.5, 4)",
        "(start, n):\n    y = np.full(n, float(start))\n"
        "    for k in range(1, n): y[k] = y[k - 1] / 2\n    return y",
        "float(start)",
        "start",
    ),
    "truncate": Hidden(
        "y = truncate(x)",
        "y = fix(10 * x);",
        "truncate([0.31 2.27])",
        "(x): return np.trunc(10 * x)",
        "trunc",
        "floor",
    ),
}


def write(folder):
    """The code, and the ports careful.py and buggy.py."""
    for name, one in HIDDEN.items():
        (folder / f"{name}.m").write_text(f"function {one.signature}\n{one.body}\nend\n")
    (folder / "demo.m").write_text("".join(f"{one.call};\n" for one in HIDDEN.values()))
    careful = (f"def {name}{one.port}\n" for name, one in HIDDEN.items())
    buggy = (
        f"def {name}{one.port.replace(one.right, one.wrong)}\n" for name, one in HIDDEN.items()
    )
    (folder / "careful.py").write_text(PRELUDE + "".join(careful))
    (folder / "buggy.py").write_text(PRELUDE + "".join(buggy))
    return folder
