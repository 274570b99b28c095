"""Lotka beside its baselines at three sizes, or on one folder."""

from .added_articles import ADDED
from .plan import ROWS, SIZES, measure

__all__ = ["ADDED", "ROWS", "SIZES", "measure"]
