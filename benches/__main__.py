"""The command line."""

import argparse
import os
import shutil
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import (
    affiliations,
    classic_sql,
    classic_tables,
    json_readers,
    links,
    load,
    machine,
    maps,
    names,
    organizations,
    queries,
    report,
    resolution,
    scale,
    search,
    small_loads,
    top_authors,
    world,
)
from .bench import (
    AffiliationOptions,
    Bench,
    BenchError,
    MapOptions,
    QueryOptions,
    ScaleOptions,
    SmallLoadOptions,
    WorldOptions,
)
from .child import in_child
from .failures import FAILURES

ON_CLASSIC_TABLES = {"top-authors": top_authors.measure, "load": load.measure, "search": search.measure}
PARTS = ON_CLASSIC_TABLES | {
    "scale": scale.measure,
    "small-loads": small_loads.measure,
    "json": json_readers.measure,
    "memory": json_readers.measure_memory,
    "links": links.measure,
    "resolution": resolution.measure,
    "organizations": organizations.measure,
    "world": world.measure,
    # Last: they make this process large, which would raise every later peak of memory.
    "names": names.measure,
    "affiliations": affiliations.measure,
    "queries": queries.measure,
    "maps": maps.measure,
}
# These are long runs of their own, and `scale` and `world` need programs that no other part does.
LONG_PARTS = ["scale", "small-loads", "organizations", "queries", "maps", "world"]
DEFAULT_PARTS = [part for part in PARTS if part not in LONG_PARTS]
RUNS = 7
ROWS = {
    "scale": scale.ROWS,
    "organizations": organizations.ROWS,
    "queries": queries.ROWS,
    "maps": maps.ROWS,
    "world": world.ROWS,
}


def sizes(text: str) -> list[int]:
    numbers = [int(size) for size in text.split(",")]
    if numbers != sorted(set(numbers)) or numbers[0] < scale.ADDED:
        raise argparse.ArgumentTypeError(f"give rising numbers of at least {scale.ADDED}")
    return numbers


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="benches/run",
        description="Time target/release/lotka (or LOTKA_BIN) beside baselines on the same PostgreSQL.",
        epilog="Exit status: 0 no target missed, 1 a target missed, 2 could not measure.",
    )
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar="FOLDER",
        help="the six classic CSV tables; only top-authors, load and search need them, "
        "and scale takes them in place of generated ones",
    )
    parser.add_argument(
        "--classic-sql",
        type=Path,
        metavar="PATH",
        help="the four baseline statements: a .sql file, or a text that has them in its section 5.1",
    )
    parser.add_argument("--loads", type=int, default=5, metavar="N", help="how many loads to time (default: 5)")
    parser.add_argument(
        "--records",
        type=int,
        default=1_000_000,
        metavar="N",
        help="how many records to measure memory and resolution with, and the most to time the readers on "
        "(default: 1000000)",
    )
    parser.add_argument(
        "--links",
        type=int,
        default=20_000_000,
        metavar="N",
        help="how many citation links to measure with, at 20 per article, beside a tenth as many (default: 20000000)",
    )
    parser.add_argument(
        "--articles",
        type=int,
        default=20_000,
        metavar="N",
        help="how many generated articles to score names on (default: 20000)",
    )
    parser.add_argument(
        "--labelled",
        type=Path,
        metavar="FILE",
        help="also score names on these JSON Lines of name, person, coauthors, title, venue, year and affiliation",
    )
    parser.add_argument(
        "--exports",
        type=Path,
        metavar="DIR",
        help="also score names on the Scopus CSV and OpenAlex JSON files under this folder, with their ids hidden",
    )
    parser.add_argument(
        "--only",
        choices=PARTS,
        action="append",
        help=f"measure just this; may be repeated (default: all but {', '.join(LONG_PARTS)})",
    )
    parser.add_argument(
        "--sizes",
        type=sizes,
        metavar="N,N",
        help=f"the articles of the generated corpora: three sizes for scale (default: {scale.SIZES}), "
        f"two for world (default: {world.SIZES}), "
        f"and any number for small-loads (default: {small_loads.SIZES}) and queries (default: {queries.SIZES})",
    )
    parser.add_argument(
        "--rows",
        type=lambda text: text.split(","),
        metavar="A,B",
        help="measure just these: " + "; ".join(f"for {part}, of {', '.join(rows)}" for part, rows in ROWS.items()),
    )
    parser.add_argument(
        "--runs",
        type=int,
        metavar="N",
        help=f"how often to time each row of small-loads and queries (default: {RUNS}), and of maps ({maps.RUNS})",
    )
    group = parser.add_argument_group(
        "--only queries, --only organizations",
        "Need Linux, and share their corpus of works. --sizes are those of the classic tables.",
    )
    group.add_argument(
        "--works",
        type=sizes,
        default=queries.WORKS,
        metavar="N,N",
        help="the articles of the corpora of OpenAlex works (default: %(default)s)",
    )
    group.add_argument("--corpus", choices=("classic", "works"), help="use just this kind (default: both)")
    group.add_argument(
        "--keep",
        type=Path,
        metavar="DIR",
        help="keep the generated files, the warehouses and the times of their loads here, and use them again",
    )
    group.add_argument("--load-only", action="store_true", help="fill the folder of --keep, and ask no question")
    parser.add_argument_group(
        "--only world",
        "Needs Linux and Java, and 5 kB of disk for each work. With --keep, the snapshots are used again, "
        "and so are the jobs that the same program finished. --load-only makes just the snapshots.",
    )
    group = parser.add_argument_group("--only affiliations")
    group.add_argument("--registry", type=Path, metavar="FILE", help="a ROR dump")
    group.add_argument(
        "--addresses",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="score the matcher on these JSON Lines of affiliation and ror_ids; may be repeated",
    )
    group.add_argument(
        "--unified",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="compare organisations with the unified names (C3) of this Web of Science file; may be repeated",
    )
    group = parser.add_argument_group("--only maps", "Needs Linux, and installs metaknowledge and networkanalysis.")
    group.add_argument(
        "--map-records",
        type=int,
        default=maps.RECORDS,
        metavar="N",
        help="how many records to map, beside ten times as many (default: %(default)s)",
    )
    group.add_argument("--older", type=Path, metavar="PROGRAM", help="also compare the load with this older lotka's")
    group = parser.add_argument_group("--only small-loads")
    group.add_argument("--inputs", type=Path, metavar="DIR", help="keep the generated inputs here, and use them again")
    group = parser.add_argument_group("--only scale", "Needs Linux, wrk, nginx and sqlite3, and Java for Neo4j.")
    group.add_argument(
        "--seconds",
        type=float,
        default=6,
        metavar="S",
        help="about how long to time each side of a row (default: %(default)s)",
    )
    group.add_argument(
        "--requests",
        type=int,
        default=1_000_000,
        metavar="N",
        help="how many distinct requests to measure the server's memory after (default: %(default)s)",
    )
    arguments = parser.parse_args()
    if not 0 < arguments.seconds <= 3600 or arguments.requests < 1:
        parser.error("--seconds must be above 0 and at most 3600, and --requests at least 1")
    counts = [arguments.loads, arguments.runs, arguments.records, arguments.articles]
    if any(count is not None and count < 1 for count in counts):
        parser.error("--loads, --runs, --records and --articles must be at least 1")
    if "scale" in (arguments.only or []) and len(arguments.sizes or scale.SIZES) != len(scale.SIZES):
        parser.error("--sizes: scale takes three")
    if "world" in (arguments.only or []) and len(arguments.sizes or world.SIZES) != len(world.SIZES):
        parser.error("--sizes: world takes two")
    known = [row for part, rows in ROWS.items() if part in (arguments.only or []) for row in rows]
    if unknown := [row for row in arguments.rows or [] if row not in known]:
        choices = f"choose from {', '.join(known)}" if known else f"give --only {' or '.join(ROWS)}"
        parser.error(f"--rows: there is no row {unknown[0]!r}: {choices}")
    if arguments.map_records < 100:
        parser.error("--map-records must be at least 100")
    if arguments.load_only and not arguments.keep:
        parser.error("--load-only needs --keep")
    if arguments.labelled and not arguments.labelled.is_file():
        parser.error(f"--labelled: {arguments.labelled} is not a file")
    if arguments.exports and not arguments.exports.is_dir():
        parser.error(f"--exports: {arguments.exports} is not a folder")
    if bool(arguments.registry) != bool(arguments.addresses):
        parser.error("--registry and --addresses go together")
    if "affiliations" in (arguments.only or []) and not (arguments.addresses or arguments.unified):
        parser.error("--only affiliations needs --addresses or --unified")
    for path in filter(None, [arguments.older, arguments.registry, *arguments.addresses, *arguments.unified]):
        if not path.is_file():
            parser.error(f"{path} is not a file")
    if arguments.links < links.FEWEST_LINKS:
        parser.error(f"--links must be at least {links.FEWEST_LINKS}")
    if arguments.folder is None and ON_CLASSIC_TABLES.keys() & (arguments.only or DEFAULT_PARTS):
        parser.error(f"FOLDER is needed for {', '.join(ON_CLASSIC_TABLES)}")
    return arguments


def run(arguments: argparse.Namespace) -> int:
    wanted = os.environ.get("LOTKA_BIN", "target/release/lotka")
    binary = shutil.which(wanted)
    if binary is None:
        raise BenchError(f"there is no program at {wanted}: run `cargo build --release`, or set LOTKA_BIN")
    statements = classic_sql.read(arguments.classic_sql) if arguments.classic_sql else None

    # Not under TMPDIR: socket paths must be short, and under root PostgreSQL runs as another user.
    with TemporaryDirectory(prefix="lotka-bench.", dir="/tmp") as name:
        scratch = Path(name)
        scratch.chmod(0o755)
        tables = in_child(classic_tables.deduplicate, arguments.folder, scratch) if arguments.folder else []
        folder = (arguments.folder or scratch).resolve()
        bench = Bench(
            Path(binary),
            folder,
            tables,
            statements,
            arguments.loads,
            arguments.records,
            arguments.links,
            arguments.articles,
            arguments.labelled,
            arguments.exports,
            scratch,
            ScaleOptions(
                arguments.folder,
                arguments.sizes or scale.SIZES,
                arguments.rows or scale.ROWS,
                arguments.seconds,
                arguments.requests,
            ),
            SmallLoadOptions(arguments.sizes or small_loads.SIZES, arguments.runs or RUNS, arguments.inputs),
            QueryOptions(
                [] if arguments.corpus == "works" else arguments.sizes or queries.SIZES,
                [] if arguments.corpus == "classic" else arguments.works,
                arguments.rows or queries.ROWS + organizations.ROWS,
                arguments.runs or RUNS,
                arguments.keep,
                arguments.load_only,
            ),
            AffiliationOptions(arguments.registry, arguments.addresses, arguments.unified),
            MapOptions(
                arguments.map_records,
                arguments.rows or maps.ROWS,
                arguments.runs or maps.RUNS,
                arguments.older and arguments.older.resolve(),
            ),
            WorldOptions(
                arguments.sizes or world.SIZES, arguments.rows or world.ROWS, arguments.keep, arguments.load_only
            ),
        )
        parts = [measure for part, measure in PARTS.items() if part in (arguments.only or DEFAULT_PARTS)]
        rows = [row for measure in parts for row in measure(bench)]
        print(report.table(rows), end="\n\n")
        print(machine.describe(bench))
    if any(isinstance(row, report.Failed) for row in rows):
        return 2
    return 1 if any(row.missed for row in rows) else 0


def main() -> int:
    # Leave through the `finally` blocks, which stop the servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return run(parse_arguments())
    except FAILURES as error:
        print(f"benches/run: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
