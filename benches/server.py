"""A scratch Lotka server, with an empty embedded warehouse and no cache."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

import psycopg

from . import classic_tables
from .bench import Bench, BenchError

HOST = "127.0.0.1"
# Long enough for a first start, which may download PostgreSQL.
WAIT_SECONDS = 180
NO_CACHE = ("--cache-size", "0")
# A slow answer is to be timed, not cut off.
PATIENT = ("--timeout", "120s")


class Server:
    def __init__(
        self,
        binary: Path,
        home: Path,
        options: Sequence[str],
        environment: Mapping[str, str] | None = None,
        *,
        owns_data: bool = True,
    ) -> None:
        self._binary = binary
        self._home = home
        self._port = free_port()
        self._log = home / f"serve-{self._port}.log"
        self.url = f"http://{HOST}:{self._port}"
        data = home / "data"
        self._owns_data = owns_data
        data.mkdir(exist_ok=True)
        data.chmod(0o755)
        self._environment = {**neutral_environment(), "LOTKA_DATA_DIR": str(data), **(environment or {})}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [binary, "serve", "--listen", f"{HOST}:{self._port}", *options],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @contextmanager
    def another(self, *options: str, environment: Mapping[str, str] | None = None) -> Iterator["Server"]:
        """A second server on this warehouse, with the default settings but for these."""
        with _running(Server(self._binary, self._home, options, environment, owns_data=False)) as server:
            yield server

    def command(self, *arguments: str | Path, environment: Mapping[str, str] | None = None) -> str:
        """Runs `lotka` on this server's data directory, and returns its output."""
        return self._run(*arguments, environment=environment).stdout.strip()

    def log_of(self, *arguments: str | Path) -> str:
        return self.stderr_of(*arguments, "--log", "debug")

    def stderr_of(self, *arguments: str | Path) -> str:
        return self._run(*arguments).stderr

    def peak_memory(self, *arguments: str | Path) -> int:
        """The most resident bytes of that one process, without PostgreSQL's."""
        return self.peak_memory_and_log(*arguments)[0]

    def peak_memory_and_log(self, *arguments: str | Path) -> tuple[int, str]:
        with TemporaryFile("w+", encoding="utf-8") as log:
            process = subprocess.Popen([self._binary, *arguments], env=self._environment, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            log.seek(0)
            output = log.read()
        if process.returncode != 0:
            raise BenchError(f"`lotka {arguments[0]}` ended with status {process.returncode}:\n{output}")
        return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), output

    def own_peak_memory(self) -> int:
        """The most resident bytes of the server so far. Linux only."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024

    def _run(
        self, *arguments: str | Path, environment: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            [self._binary, *arguments],
            env={**self._environment, **(environment or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode != 0:
            raise BenchError(f"`lotka {arguments[0]}` ended with status {done.returncode}:\n{done.stderr}")
        return done

    def connect(self) -> HTTPConnection:
        """Opens a keep-alive connection that fails, rather than reconnects, if the server closes it."""
        connection = HTTPConnection(HOST, self._port, timeout=WAIT_SECONDS)
        connection.connect()
        connection.auto_open = 0
        return connection

    def warehouse(self) -> psycopg.Connection:
        return psycopg.connect(self.command("db", "url"), autocommit=True)

    @contextmanager
    def baseline_database(self) -> Iterator[psycopg.Connection]:
        """Creates an empty database beside Lotka's own, in the same PostgreSQL."""
        url = self.command("db", "url")
        with psycopg.connect(url, autocommit=True) as owner:
            owner.execute("CREATE DATABASE baseline")
        # Statements are sent as psql would send them: never prepared.
        with psycopg.connect(url, dbname="baseline", autocommit=True, prepare_threshold=None) as database:
            yield database

    def articles(self) -> int:
        return int(self.overview()["articles"])

    def overview(self) -> dict[str, Any]:
        return self.json("/v1/stats/overview")

    def each_article(self) -> Iterator[dict[str, Any]]:
        cursor = ""
        while True:
            page = self.json(f"/v1/articles?limit=1000{cursor}")
            yield from page["results"]
            if page["meta"]["next_cursor"] is None:
                return
            cursor = f"&cursor={page['meta']['next_cursor']}"

    def json(self, path: str) -> dict[str, Any]:
        return dict(json.loads(self.body(path)))

    def body(self, path: str) -> bytes:
        status, body = self._get(path)
        if status != 200:
            raise BenchError(f"{path} answered {status}: {body!r}")
        return body

    def vacuum(self) -> None:
        """Autovacuum would otherwise come to Lotka's new tables in the middle of a timing."""
        with self.warehouse() as warehouse:
            warehouse.execute("VACUUM ANALYZE")

    def wait_until_ready(self) -> None:
        self.wait("become ready", lambda: self._get("/readyz")[0] == 200)

    def wait_until_loaded(self) -> None:
        self.wait("serve the loaded articles", lambda: self.articles() > 0)

    def wait_for_columns(self) -> None:
        """Until a new server has read them, its look-ups lack impact and are not cached. A scope needs them."""
        self.wait("read its columns", lambda: self._get("/v1/stats/overview?from_year=1")[0] == 200)

    def stop(self) -> None:
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(30)
        self._process.kill()
        if self._process.wait() != 0 and self._owns_data:
            # A server that did not end in order leaves its PostgreSQL running.
            with suppress(BenchError):
                self.command("db", "stop")

    def _get(self, path: str) -> tuple[int, bytes]:
        with closing(self.connect()) as connection:
            return get(connection, path)

    def wait(self, goal: str, reached: Callable[[], bool], seconds: float = WAIT_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionError):
                if reached():
                    return
            time.sleep(0.05)
        raise BenchError(f"the server did not {goal}:\n{self._log.read_text(errors='replace')[-4000:]}")


@contextmanager
def _running(server: Server) -> Iterator[Server]:
    try:
        server.wait_until_ready()
        yield server
    finally:
        server.stop()


def server_in(bench: Bench, home: Path, *options: str) -> AbstractContextManager[Server]:
    return server_of(bench.binary, home, *options)


def server_of(binary: Path, home: Path, *options: str) -> AbstractContextManager[Server]:
    """The warehouse is in that folder, and outlasts the server."""
    home.chmod(0o755)
    return _running(Server(binary, home, (*NO_CACHE, *options)))


@contextmanager
def scratch_server(bench: Bench, *options: str) -> Iterator[Server]:
    with TemporaryDirectory(dir=bench.scratch) as name, server_in(bench, Path(name), *options) as server:
        yield server


@contextmanager
def loaded_beside_baseline(bench: Bench) -> Iterator[tuple[Server, psycopg.Connection]]:
    """A server with the corpus, and a database with the same rows in classic tables."""
    with scratch_server(bench) as server, server.baseline_database() as database:
        server.command("load", bench.folder)
        server.wait_until_loaded()
        classic_tables.create(database, bench.tables)
        classic_tables.copy(database, bench.tables)
        database.execute("VACUUM ANALYZE")
        server.vacuum()
        yield server, database


def get(connection: HTTPConnection, path: str) -> tuple[int, bytes]:
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def uncached(connection: HTTPConnection, path: str, graph_store: str | None = None) -> bytes:
    connection.request("GET", path)
    response = connection.getresponse()
    body = response.read()
    cache = response.getheader("X-Cache")
    if (response.status, cache) != (200, "MISS"):
        raise BenchError(f"{path} answered {response.status} with X-Cache: {cache}, not 200 with MISS")
    if graph_store and (store := response.getheader("X-Graph-Store")) != graph_store:
        raise BenchError(f"{path} was answered by {store}, not {graph_store}")
    return body


def neutral_environment() -> dict[str, str]:
    """Drops the user's servers and settings, but for where PostgreSQL's programs come from."""
    return {
        name: value
        for name, value in os.environ.items()
        if name.startswith("LOTKA_POSTGRES_") or not name.startswith(("DATABASE_URL", "NEO4J_", "PG", "LOTKA_"))
    }


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
