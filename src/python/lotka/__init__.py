"""Lotka from a notebook: a private server, its lists as DataFrames, and its graphs as networkx.

with lotka.serve("my-exports/") as server:
    top = server.table("top-authors", percent=1)
"""

from .client import Client, LotkaError
from .server import Server, serve

__all__ = ["Client", "LotkaError", "Server", "serve"]
