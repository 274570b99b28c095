"""Which row runs on which corpus, and in what order."""

import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import product

from .. import report
from ..bench import Bench, BenchError
from ..failures import guarded
from ..report import FasterBy, Measured, MedianRatio, NotRun, Row
from ..server import Server
from . import impact, rankings, scopes, speed, statistics, upkeep
from .baseline import Baseline
from .corpus import CLASSIC, OPENALEX, Corpus
from .question import PAGE, Question
from .scopes import Series

SIZES, WORKS = [1_000_000, 3_000_000], [1_000_000]
ON_BOTH = ["next-page", "memory", "start", "follow"]
ROWS_OF = {
    CLASSIC: ["authors", "impact", *ON_BOTH],
    OPENALEX: ["units", "organizations", "statistics", "text", *ON_BOTH],
}
ROWS = ["authors", "impact", "units", "organizations", "statistics", "text", *ON_BOTH]
TARGET, MEDIAN_TARGET = FasterBy(3), FasterBy(6)
UNITS = {"units": ("countries", "journals", "keywords"), "organizations": ("organizations",)}
# By whether each author has a rank by every metric.
OfAuthors = dict[bool, list[Measured]]


def measure(bench: Bench) -> Iterator[Row]:
    options = bench.queries
    corpora = [
        Corpus(bench, kind, articles)
        for kind, sizes in ((CLASSIC, options.classic), (OPENALEX, options.works))
        for articles in sizes
        if set(ROWS_OF[kind]) & set(options.rows)
    ]
    if not corpora:
        raise BenchError("none of those --rows is measured on that --corpus")
    for corpus in corpora:
        corpus.load_unless_kept()
    if options.load_only:
        return
    of_authors: OfAuthors = {}
    for corpus in corpora:
        for row in guarded(str(corpus), _rows(corpus, of_authors)):
            print(report.alone(row), file=sys.stderr)
            yield row
    for all_ranks, rows in of_authors.items():
        name = f"The median of {len(rows)} rankings of authors{'' if all_ranks else ', ranks=false'}"
        yield MedianRatio(name, "DuckDB", MEDIAN_TARGET, rows)


def _rows(corpus: Corpus, of_authors: OfAuthors) -> Iterator[Row]:
    wanted = set(ROWS_OF[corpus.kind]) & set(corpus.bench.queries.rows)
    if wanted != {"follow"}:
        with closing(Baseline(corpus.bench.scratch)) as baseline:
            with corpus.serve() as server:
                _copy(corpus, server, baseline, wanted)
                yield from _timed(corpus, server, baseline, wanted, of_authors)
            if "memory" in wanted:
                yield from guarded(f"memory, {corpus}", upkeep.memory(corpus, baseline))
            if "start" in wanted:
                yield from guarded(f"start, {corpus}", upkeep.start(corpus, baseline))
    # Last, since this adds articles that DuckDB lacks.
    if "follow" in wanted:
        yield from guarded(f"follow, {corpus}", upkeep.follow(corpus))


def _copy(corpus: Corpus, server: Server, baseline: Baseline, wanted: set[str]) -> None:
    print(f"Copying {corpus} to DuckDB", file=sys.stderr)
    with server.warehouse() as warehouse:
        baseline.copy_articles(warehouse)
        if corpus.kind is OPENALEX and wanted & {"organizations", "memory"}:
            baseline.copy_organizations(warehouse)
        if corpus.kind is OPENALEX and wanted != {"organizations"}:
            baseline.copy_details(warehouse)
        if "text" in wanted:
            baseline.copy_texts(warehouse)


def _timed(
    corpus: Corpus, server: Server, baseline: Baseline, wanted: set[str], of_authors: OfAuthors
) -> Iterator[Row]:
    runs = corpus.bench.queries.runs
    # The rows share these, so that no scope comes twice to this server.
    five_years, all_years = scopes.five_years(baseline), scopes.all_years(baseline)

    def beside_duckdb(question: Question, series: Series, target: FasterBy | None = TARGET) -> Iterator[Row]:
        name = f"{question.name} in {series}, {corpus}"
        return guarded(name, speed.beside_duckdb(name, server, baseline, question, series, target, runs))

    each_size = (five_years, all_years, scopes.largest_category(baseline)) if wanted & {"authors", "impact"} else ()
    if "authors" in wanted:
        for series in each_size:
            for by, all_ranks in product(("citations", "h_index"), (True, False)):
                rows = list(beside_duckdb(rankings.top_authors(by, all_ranks=all_ranks), series))
                of_authors.setdefault(all_ranks, []).extend(row for row in rows if isinstance(row, Measured))
                yield from rows
    if "impact" in wanted:
        for series, all_ranks in product(each_size, (True, False)):
            name = f"Top 0.01% of authors by mncs{'' if all_ranks else ', ranks=false,'} in {series}, {corpus}"
            yield from guarded(name, impact.beside_citations(name, server, baseline, series, runs, all_ranks=all_ranks))
    for row, kinds in UNITS.items():
        if row in wanted:
            for kind, by in product(kinds, ("publications", "h_index")):
                yield from beside_duckdb(rankings.ranking(kind, by), five_years)
    if "statistics" in wanted:
        for question in statistics.all_but_keywords():
            yield from beside_duckdb(question, five_years)
        for field, kind in statistics.KEYWORD_FIELDS.items():
            if baseline.rows(f"FROM {kind} LIMIT 1"):
                yield from beside_duckdb(statistics.keywords(field), five_years)
            else:
                yield NotRun(f"{statistics.keywords(field).name}, {corpus}", "DuckDB", TARGET, "no article has any")
    if "text" in wanted:
        yield from beside_duckdb(rankings.top_authors("citations"), scopes.common_word(baseline), None)
    if "next-page" in wanted:
        kind, percent = ("authors", "1") if corpus.kind is CLASSIC else ("keywords", "100")
        for series in (five_years, all_years):
            name = f"The next {PAGE} {kind} by h_index in {series}, {corpus}"
            yield from guarded(name, speed.next_page(name, server, baseline, kind, percent, series, runs))
