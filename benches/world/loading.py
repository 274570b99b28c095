"""`lotka load` of a job's result, into an empty warehouse."""

from dataclasses import dataclass

from ..bench import Bench, BenchError
from ..server import PATIENT, Server, scratch_server
from ..timing import once
from .costs import megabytes
from .jobs import Job

SIZE = "pg_database_size(current_database())"


@dataclass(frozen=True)
class Loaded:
    seconds: float
    authors: int
    works: int
    articles: int
    authorships: int
    # What the load added to the database, without its write-ahead log.
    size: int

    def __str__(self) -> str:
        return (
            f"{self.seconds:,.1f} s; {self.authors:,} top authors, {self.works:,} kept works as {self.articles:,} "
            f"articles, {self.authorships:,} authorships; {megabytes(self.size)} in the warehouse"
        )


def load(bench: Bench, job: Job) -> Loaded:
    with scratch_server(bench, *PATIENT) as server:
        empty = _number(server, SIZE)
        seconds = once(lambda: server.command("load", job.result))
        authors, articles, authorships = (
            _number(server, f"count(*) FROM lotka.{table}") for table in ("world_authors", "articles", "authorships")
        )
        if authors != job.summary["kept_authors"] or not articles:
            raise BenchError(f"the result of {job.snapshot} made {authors:,} top authors and {articles:,} articles")
        return Loaded(seconds, authors, job.summary["kept_works"], articles, authorships, _number(server, SIZE) - empty)


def _number(server: Server, what: str) -> int:
    with server.warehouse() as warehouse:
        return int(warehouse.execute(f"SELECT {what}").fetchall()[0][0])
