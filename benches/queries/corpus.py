"""One generated corpus in a warehouse, which may be kept from an earlier run."""

import json
import shutil
import sys
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path

from .. import generator, timed_load
from ..bench import Bench, BenchError
from ..server import PATIENT, Server, server_in
from ..small_loads import inputs
from ..small_loads.plan import LEAST_LOADED

REGISTRY = 120_000


@dataclass(frozen=True)
class Kind:
    name: str
    generator_options: tuple[str, ...]
    units: tuple[str, ...]
    # How a few articles are added to it.
    addition: inputs.Kind


CLASSIC = Kind("classic articles", (), ("authors",), inputs.CLASSIC)
OPENALEX = Kind(
    "works",
    ("--format=openalex", f"--organizations={REGISTRY}", "--unstated=100"),
    ("authors", "journals", "categories", "countries", "keywords", "organizations"),
    inputs.RIS,
)


@dataclass(frozen=True)
class Corpus:
    bench: Bench
    kind: Kind
    articles: int

    def __str__(self) -> str:
        return f"{self.articles:,} {self.kind.name}"

    @property
    def load(self) -> timed_load.Load:
        return timed_load.Load(**json.loads(self._load_record.read_text()))

    def serve(self) -> AbstractContextManager[Server]:
        """A new server, which has no cache and has been asked nothing."""
        return server_in(self.bench, self._home / "warehouse", *PATIENT)

    def load_unless_kept(self) -> None:
        if self._load_record.exists():
            return
        source, warehouse = self.generated(), self._home / "warehouse"
        if warehouse.exists():
            shutil.rmtree(warehouse)
        warehouse.mkdir()
        print(f"Loading {self}", file=sys.stderr)
        with self.serve() as server:
            load = timed_load.run(server, source)
            server.wait_until_loaded()
            if server.articles() < LEAST_LOADED * self.articles:
                raise BenchError(f"{self} made {server.articles()} articles")
            server.vacuum()
        print(f"Loaded them in {load.seconds:,.1f} s", file=sys.stderr)
        # Last, so that it also tells a finished warehouse from one whose load was cut off.
        self._load_record.write_text(json.dumps(asdict(load)))

    def generated(self) -> Path:
        folder, unfinished = self._home / "generated", self._home / "unfinished"
        if not folder.exists():
            print(f"Generating {self}", file=sys.stderr)
            shutil.rmtree(unfinished, ignore_errors=True)
            self._home.mkdir(parents=True, exist_ok=True)
            # Under root, PostgreSQL runs as another user.
            self._home.chmod(0o755)
            generator.write(self.bench, self.articles, 0, unfinished, *self.kind.generator_options)
            unfinished.rename(folder)
        return folder

    @property
    def _home(self) -> Path:
        name = f"{self.articles}-{self.kind.name.replace(' ', '-')}"
        return (self.bench.queries.keep or self.bench.scratch).resolve() / name

    @property
    def _load_record(self) -> Path:
        return self._home / "load.json"
