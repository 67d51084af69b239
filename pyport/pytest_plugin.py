"""pyport in pytest. Every run of pytest loads this, so it imports the harness only when used."""

from __future__ import annotations  # pytest 6 lacks these types

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add ``--pyport-record``."""
    parser.getgroup("pyport").addoption(
        "--pyport-record",
        action="store_true",
        help="record anew the baselines that assert_parity(..., baseline=) uses; needs Octave",
    )


def pytest_configure(config: pytest.Config) -> None:
    """Record for this run of pytest only."""
    if config.getoption("--pyport-record"):
        from pyport.api import scripts as api

        patch = pytest.MonkeyPatch()
        patch.setattr(api, "records_anew", True)
        config.add_cleanup(patch.undo)
