"""Time and memory with ten times the articles, and with articles that are huge."""

from collections.abc import Iterator

from ..bench import Bench
from ..report import Growth, Judged, Measured, Memory, Row, Within
from ..server import Server
from .asking import NODES, ask, loaded
from .records import Corpus

KINDS = ["coauthorship", "cooccurrence", "cocitation", "coupling", "citation"]
FACTOR, TARGET = 10, Within(12)
# The least that a table of pairs could take for each: two numbers.
PAIR_BYTES = 8
GIANTS = {"coauthorship": (3000, "authors"), "cocitation": (5000, "references")}
LARGEST_MAP = 5000


def with_more_articles(bench: Bench, small: Server) -> Iterator[Row]:
    size, corpus = bench.maps.records, Corpus(FACTOR * bench.maps.records)
    with loaded(bench, corpus.write(bench.scratch / "more.txt"), corpus.size) as large:
        for kind in KINDS:
            path, name = f"/v1/maps/{kind}?max_nodes={NODES}", f"{kind}, {corpus.size:,} records"
            fewer, more = (ask(server, path, bench.maps.runs) for server in (small, large))
            yield Measured(f"A server's first map, {name}", f"{size:,} records", TARGET, more.first, fewer.first)
            yield Measured(f"Asked again with no cache, {name}", f"{size:,} records", TARGET, more.again, fewer.again)
            if kind == "cocitation":
                pairs = corpus.pairs()
                name = f"Memory that the map adds, {name}"
                yield Memory(
                    f"{name}, against {PAIR_BYTES} bytes for its {pairs:,} pairs", PAIR_BYTES * pairs, more.memory
                )
                yield Growth(name, f"{size:,} records", "MB", more.memory / 1e6, max(1, fewer.memory) / 1e6)


def with_giants(bench: Bench, server: Server) -> Iterator[Row]:
    """Leaves them in the warehouse."""
    corpus = Corpus(bench.maps.records)
    paths = {kind: f"/v1/maps/{kind}?max_nodes={min(LARGEST_MAP, corpus.size)}" for kind in GIANTS}
    without = {kind: ask(server, path, 1) for kind, path in paths.items()}
    giants = corpus.giants(GIANTS["coauthorship"][0], GIANTS["cocitation"][0])
    server.command("load", corpus.write(bench.scratch / "giants.txt", giants))
    server.wait("serve the new articles", lambda: server.articles() == corpus.size + len(giants))
    for kind, (count, what) in GIANTS.items():
        before, after = without[kind], ask(server, paths[kind], 1)
        name = f"{kind} of {len(after.graph['nodes']):,} nodes, with an article of {count:,} {what}"
        yield Growth(f"A server's first map, {name}", "Without that article", "s", after.first[0], before.first[0])
        limit = before.memory + PAIR_BYTES * count * (count - 1) // 2
        remark = f"{before.memory / 1e6:,.0f} MB without it, and {PAIR_BYTES} bytes for each of its pairs"
        yield Memory(f"Memory that the map adds, {name}, against {remark}", limit, after.memory)
        graph = after.graph["graph"]
        skipped, edges = graph["skipped_articles"], graph["total_edges"]
        accounted = skipped > before.graph["graph"]["skipped_articles"] or edges > before.graph["graph"]["total_edges"]
        result = f"{skipped} skipped, {len(after.graph['edges']):,} of {edges:,} links"
        yield Judged(f"What is left out, {name}", result, "it is counted, or said to be skipped", not accounted)
