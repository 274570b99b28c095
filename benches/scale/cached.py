"""A cached answer, against nginx serving the same bytes from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..bench import Bench, BenchError
from ..report import Rate, Row
from ..server import HOST, free_port
from ..top_authors import PATH
from . import programs, wrk
from .corpus import Corpus

TARGET = 0.9
CONFIGURATION = """
daemon off;
worker_processes auto;
pid nginx.pid;
events {{ worker_connections 1024; }}
http {{
    access_log off;
    sendfile on;
    tcp_nopush on;
    open_file_cache max=16;
    keepalive_requests 1000000000;
    default_type application/json;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{ listen {host}:{port} reuseport; root files; }}
}}
"""


def measure(bench: Bench, corpus: Corpus) -> Iterator[Row]:
    with corpus.server.another() as server:
        server.wait_for_columns()
        body = server.body(PATH)
        with _nginx(corpus.scratch / "nginx", body) as url:
            misses = server.json("/v1/cache")["misses"]
            lotka, baseline = wrk.in_turns(
                lambda seconds, _: wrk.repeated(server.url + PATH, seconds),
                lambda seconds, _: wrk.repeated(url + PATH, seconds),
                bench.scale.seconds,
            )
            if missed := server.json("/v1/cache")["misses"] - misses:
                raise BenchError(f"{missed} requests for {PATH} missed the cache")
    name = f"Cached `{PATH}`, {wrk.CONNECTIONS} connections, {corpus}"
    yield Rate(name, f"nginx, the same {len(body):,} bytes", TARGET, lotka, baseline)


@contextmanager
def _nginx(home: Path, body: bytes) -> Iterator[str]:
    file = home / "files" / PATH.lstrip("/")
    file.parent.mkdir(parents=True)
    file.write_bytes(body)
    for path in (home, *home.rglob("*")):
        path.chmod(0o755)
    port = free_port()
    (home / "nginx.conf").write_text(CONFIGURATION.format(host=HOST, port=port))
    command = [programs.find("nginx"), "-p", f"{home}/", "-c", "nginx.conf", "-e", "stderr"]
    with programs.serving(command, port, PATH, home / "log"):
        if programs.fetch(port, PATH) != body:
            raise BenchError("nginx serves other bytes than Lotka")
        yield f"http://{HOST}:{port}"
