"""The Spark job of `lotka world`: as the snapshot and the cluster grow, beside DuckDB, and what OpenAlex would need."""

from .plan import ROWS, SIZES, measure

__all__ = ["ROWS", "SIZES", "measure"]
