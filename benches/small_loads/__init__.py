"""Adding ten articles, a merge and a split: against the full load, and against the same in a smaller collection."""

from .plan import SIZES, measure

__all__ = ["SIZES", "measure"]
