"""The corpus, hardware and versions behind the figures."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

import psycopg

from .bench import Bench
from .server import scratch_server


def describe(bench: Bench) -> str:
    with scratch_server(bench) as server, server.baseline_database() as database:
        lotka = server.command("--version")
        postgres = database.info.parameter_status("server_version")
    corpus = ", ".join(f"{table.name} {table.rows:,}" for table in bench.tables) or "none"
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    system = f"{platform.system()} {platform.machine()}"
    return (
        f"- Distinct rows: {corpus}\n"
        f"- Hardware: {_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {system}\n"
        f"- Versions: {lotka}, PostgreSQL {postgres}, Python {platform.python_version()}, "
        f"psycopg {psycopg.__version__}, DuckDB {version('duckdb')}"
    )


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    if cpuinfo.exists() and (model := re.search(r"^model name\s*: (.+)", cpuinfo.read_text(), re.MULTILINE)):
        return model[1]
    return platform.processor() or "unknown processor"
