"""Asks a running server over HTTP. Routes, parameters and figures are all the server's own."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from http.client import HTTPException
from typing import TYPE_CHECKING, Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

if TYPE_CHECKING:
    import networkx
    import pandas

Value = str | int | float | bool
# A list repeats the parameter, and None leaves it out.
Parameter = Value | Iterable[Value] | None

LARGEST_PAGE = 1000


class LotkaError(Exception):
    """`problem` is the server's answer, with its `status` and `code`, or empty if there was none."""

    def __init__(self, message: str, problem: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.problem = problem or {}


@dataclass(frozen=True)
class View:
    """A page of the explorer, which a notebook shows in place."""

    url: str = field(repr=False)
    height: int

    def _repr_html_(self) -> str:
        style = f"width: 100%; height: {self.height}px; border: 0"
        return f'<iframe title="Lotka" src="{escape(self.url)}" style="{style}"></iframe>'


class Client:
    """A route is a path below /v1/, such as "top-authors". Further parts are escaped, so an id may hold anything."""

    def __init__(self, url: str = "http://127.0.0.1:8000", key: str | None = None) -> None:
        self.url, self._key = url.rstrip("/"), key
        # A proxy could not reach this machine's own server, and would see the key.
        is_local = urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")
        self._opener = build_opener(ProxyHandler({} if is_local else None))

    def read(self, route: str, *parts: str, **parameters: Parameter) -> bytes:
        """The answer as it comes, such as a picture with format="svg"."""
        url = f"{self.url}/v1/{_path(route.strip('/').removeprefix('v1/'), parts)}{_query(parameters)}"
        try:
            return self._fetch(url)
        except (OSError, HTTPException) as error:
            raise LotkaError(f"Lotka does not answer at {self.url}: {error}") from error

    def _fetch(self, url: str) -> bytes:
        request = Request(url, headers={"Authorization": f"Bearer {self._key}"} if self._key else {})
        try:
            with self._opener.open(request) as answer:
                return bytes(answer.read())
        except HTTPError as refusal:
            with refusal:
                if refusal.headers.get_content_type() != "application/problem+json":
                    raise
                problem = json.load(refusal)
            raise LotkaError(problem["detail"], problem) from None

    def get(self, route: str, *parts: str, **parameters: Parameter) -> Any:
        """One answer, as JSON."""
        return json.loads(self.read(route, *parts, **parameters))

    def table(self, route: str, *parts: str, limit: int | None = None, **parameters: Parameter) -> pandas.DataFrame:
        """A whole list, or its first `limit` rows. A nested field is a column such as "top_journal.title", and
        `attrs` has the list's `meta`."""
        import pandas

        rows: list[dict[str, Any]] = []
        cursor = None
        while True:
            wanted = LARGEST_PAGE if limit is None else min(LARGEST_PAGE, limit - len(rows))
            page = self.get(route, *parts, **parameters, limit=wanted, cursor=cursor)
            rows += page["results"]
            cursor = page["meta"].pop("next_cursor")
            if not cursor or len(rows) == limit:
                break
        frame = pandas.json_normalize(rows)
        # An object that is null in some rows would also be a column of its own, with nothing in it.
        objects = {name[:at] for name in frame.columns for at, letter in enumerate(name) if letter == "."}
        frame = frame.drop(columns=[name for name in frame.columns if name in objects])
        frame.attrs.update(page["meta"])
        return frame

    def graph(self, route: str, *parts: str, **parameters: Parameter) -> networkx.Graph[str]:
        """A network or a map. Its `graph` says what it is of, and what it leaves out."""
        import networkx

        graph: networkx.Graph[str] = networkx.node_link_graph(self.get(route, *parts, **parameters), edges="edges")
        return graph

    def explorer(self, page: str = "", *parts: str, height: int = 700, **parameters: Parameter) -> View:
        """`page` is what follows #/ in the explorer's address. The server must have --allow-framing."""
        return View(f"{self.url}/#/{_path(page, parts)}{_query({**parameters, 'key': self._key})}", height)


def _path(start: str, parts: tuple[str, ...]) -> str:
    return "/".join([quote(start), *(quote(part, safe="") for part in parts)])


def _query(parameters: dict[str, Parameter]) -> str:
    pairs = [
        (name, str(one).lower() if isinstance(one, bool) else one)
        for name, value in parameters.items()
        if value is not None
        for one in (value if isinstance(value, Iterable) and not isinstance(value, str) else [value])
    ]
    return f"?{urlencode(pairs)}" if pairs else ""
