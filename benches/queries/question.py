"""One question, as a request to Lotka and as SQL for DuckDB."""

import json
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any
from urllib.parse import urlencode

from ..bench import BenchError
from .baseline import Rows
from .scopes import Scope

# The items on a page, unless `limit` is given.
PAGE = 50
LARGEST_PAGE = 1000


@dataclass(frozen=True)
class Question:
    name: str
    route: str
    parameters: dict[str, str | int]
    # Statements by name that all give the same rows. `$scope` stands for the scope's condition.
    forms: dict[str, str]
    # The columns of those rows: fields of `meta`, and then fields of each result.
    meta: tuple[str, ...]
    fields: tuple[str, ...]

    def path(self, scope: Scope, **more: str | int) -> str:
        return f"{self.route}?{urlencode([*(self.parameters | more).items(), *scope.parameters])}"

    def sql(self, scope: Scope, form: str | None = None) -> str:
        return self.forms[form or next(iter(self.forms))].replace("$scope", scope.condition)

    def check(self, scope: Scope, body: bytes, expected: Rows) -> None:
        if not expected:
            raise BenchError(f"DuckDB has no row for {self.path(scope)}: the corpus is too small to compare on")
        for number, (ours, theirs) in enumerate(zip_longest(self._rows(json.loads(body)), expected), 1):
            if ours != theirs:
                columns = ", ".join(self.meta + self.fields)
                raise BenchError(f"row {number} ({columns}) of {self.path(scope)} is {ours}, but {theirs} in DuckDB")

    def _rows(self, answer: dict[str, Any]) -> Rows:
        meta = [answer["meta"][field] for field in self.meta]
        return [
            # DuckDB is spared the commonest spelling of each keyword, and the years with no article.
            (*meta, *(item[field].lower() if field == "keyword" else item[field] for field in self.fields))
            for item in answer.get("results", [answer])
            if item.get("articles") != 0
        ]
