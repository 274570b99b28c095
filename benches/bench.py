"""What every row of the benchmark is given."""

from dataclasses import dataclass
from pathlib import Path


class BenchError(Exception):
    """A measurement could not be made, or would mean nothing."""


@dataclass(frozen=True)
class Table:
    """A classic table as a CSV file with one row per key."""

    name: str
    columns: list[str]
    key: tuple[str, ...]
    path: Path
    rows: int
    header: bool = False


@dataclass(frozen=True)
class ScaleOptions:
    # Without one, a corpus of each size is generated.
    folder: Path | None
    sizes: list[int]
    rows: list[str]
    seconds: float
    requests: int


@dataclass(frozen=True)
class SmallLoadOptions:
    sizes: list[int]
    runs: int
    # Where generated inputs are kept between runs.
    inputs: Path | None


@dataclass(frozen=True)
class QueryOptions:
    # How many articles each corpus of that kind has.
    classic: list[int]
    works: list[int]
    rows: list[str]
    runs: int
    # Where generated files and loaded warehouses are kept between runs.
    keep: Path | None
    load_only: bool


@dataclass(frozen=True)
class AffiliationOptions:
    registry: Path | None
    labelled: list[Path]
    # Web of Science files with C3.
    unified: list[Path]


@dataclass(frozen=True)
class MapOptions:
    records: int
    rows: list[str]
    runs: int
    # A program from before references were read.
    older: Path | None


@dataclass(frozen=True)
class WorldOptions:
    # How many works the smaller and the larger snapshot have.
    sizes: list[int]
    rows: list[str]
    # Where snapshots and finished jobs are kept between runs.
    keep: Path | None
    load_only: bool


@dataclass(frozen=True)
class Bench:
    binary: Path
    folder: Path
    tables: list[Table]
    statements: list[str] | None
    loads: int
    records: int
    links: int
    articles: int
    labelled: Path | None
    exports: Path | None
    scratch: Path
    scale: ScaleOptions
    small_loads: SmallLoadOptions
    queries: QueryOptions
    affiliations: AffiliationOptions
    maps: MapOptions
    world: WorldOptions
