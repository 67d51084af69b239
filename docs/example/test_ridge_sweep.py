import numpy as np
from ridge_sweep import ridge_sweep

import pyport


def test_ridge_sweep():
    x, t = np.loadtxt("data/generated_inputs.txt"), np.loadtxt("data/generated_outputs.txt")
    pyport.assert_parity("docs/example/ridge_sweep.m", ridge_sweep, {"x": x, "t": t}, seed=1)
