"""Science maps: against metaknowledge and VOSviewer's library, as the collection grows, and what references cost."""

from .plan import RECORDS, ROWS, RUNS, measure

__all__ = ["RECORDS", "ROWS", "RUNS", "measure"]
