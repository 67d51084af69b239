"""Where the reference scripts and the sample lie: in the checkout, or inside an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLE = _PACKAGE / "bundled"

CHECKOUT = None if _BUNDLE.is_dir() else _PACKAGE.parent
MATLAB_REF = (CHECKOUT or _BUNDLE) / "matlab_ref"
SAMPLE = (CHECKOUT or _BUNDLE) / "data"
