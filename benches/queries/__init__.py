"""Rankings and statistics in a scope beside DuckDB, and what it costs the server to be ready for them."""

from .plan import ROWS, SIZES, WORKS, measure

__all__ = ["ROWS", "SIZES", "WORKS", "measure"]
