"""The accurate, fast way to choose a polynomial's order. docs/selection.md has the method."""

from pyport.selection.choice import Selection, exact_order, select_order, training_losses
from pyport.selection.model import FittedPolynomial

__all__ = ["FittedPolynomial", "Selection", "exact_order", "select_order", "training_losses"]
