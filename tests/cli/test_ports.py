"""The ports as scripts."""

import numpy as np
import pytest
from matplotlib.image import imread

from pyport.cross_validation import cross_validation
from pyport.erm import erm
from pyport.locations import SAMPLE
from pyport.matlab import Stream
from tests.selection.exact import exact_losses, exact_training_losses
from tests.support import (
    NO_OCTAVE,
    PACKAGE,
    assert_refused,
    python,
    strict_json,
    write_data_set,
)


@pytest.mark.parametrize("port", ["cross_validation", "erm"])
def test_the_scripts_losses_stand_beside_the_accurate_ones(port, tmp_path):
    x, t = (np.loadtxt(SAMPLE / f"generated_{side}.txt") for side in ("inputs", "outputs"))
    if port == "erm":
        options, losses, exact = [], erm(x, t)["E"], exact_training_losses(x, t)[1:]
    else:
        tested = cross_validation(x, t, Stream(4))
        options, losses = ["--seed", 4], tested["E_mean"]
        exact = exact_losses(x, t, np.array(tested["split_indexes"]) - 1)[1:]
    best, truly_best = losses.argmin() + 1, exact.argmin() + 1
    is_noise = np.abs(losses / exact - 1) > 1e-3
    assert 0 < is_noise.sum() < 15

    as_module = python("-m", f"pyport.{port}", *options, "--json", cwd=tmp_path, env=NO_OCTAVE)
    report = strict_json(as_module)
    assert report["losses"] == losses.tolist()
    np.testing.assert_allclose(report["accurate_losses"], exact, rtol=1e-8)
    assert (report["best_order"], report["accurate_best_order"]) == (best, truly_best)
    assert report["noise_orders"] == (np.flatnonzero(is_noise) + 1).tolist()

    as_file = python(PACKAGE / f"{port}.py", *options, cwd=tmp_path, env=NO_OCTAVE)
    lines = as_file.stdout.splitlines()
    assert [" ".join(line.split()) for line in lines if line.strip()[:1].isdigit()] == [
        f"{i + 1} {losses[i]:.6g} {report['accurate_losses'][i]:.6g}"
        + " rounding noise" * int(is_noise[i])
        for i in range(30)
    ]
    dissent = f" by the script, which is an artefact of rounding; {truly_best} by the accurate loss"
    assert f"Best order: {best}" + dissent * int(best != truly_best) in lines
    assert [(run.returncode, run.stderr) for run in (as_module, as_file)] == [(0, "")] * 2
    assert not list(tmp_path.iterdir())


def test_the_articles_best_training_order_is_rounding_noise(shared):
    report = strict_json(python("-m", "pyport.erm", shared / "article", "--json"))
    assert report["accurate_best_order"] == 30 != report["best_order"]
    assert min(report["noise_orders"]) > 20
    assert len(report["noise_orders"]) > 4


def test_json_has_the_documented_shape_and_null_for_overflow(tmp_path):
    x = 1.7e9 + 1000 * np.arange(23.0)
    files = sorted(write_data_set(tmp_path, x, np.sin(x)).iterdir())
    result = strict_json(
        python("-m", "pyport.cross_validation", *files, "--folds", 4, "--seed", 3, "--json")
    )
    assert list(map(len, result["folds"])) == [6, 6, 6, 5]
    assert np.shape(result["fold_losses"]) == (30, 4)
    assert result["losses"][-1] is None
    assert result["losses"][result["best_order"] - 1] == min(filter(None, result["losses"]))


@pytest.mark.parametrize(
    ("port", "count"), [("cross_validation", 6), ("erm", 3), ("plot_dataset", 1)]
)
def test_plots(port, count, tmp_path):
    result = python("-m", f"pyport.{port}", "--plots", tmp_path / "new")
    assert result.returncode == 0, result.stderr
    pictures = [imread(path) for path in (tmp_path / "new").glob("*.png")]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures) == count
    for picture in pictures:  # axes and text are grey, so colour shows that data was drawn
        assert np.count_nonzero(np.ptp(picture[..., :3], axis=2) > 0.2) > 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["no.txt", "no.txt"], "no.txt"),
        (["--seed", "-1"], "seed must be"),
        (["--seed", "x"], "--seed"),
        (["--skip", "1" + "0" * 12], "skip must be"),
        (["--folds", "101"], "more folds (101) than rows (100)"),
        (["--max-order", "0"], "highest order"),
    ],
)
def test_bad_options(arguments, cause):
    assert_refused(python("-m", "pyport.cross_validation", *arguments), cause)
