"""Finds and runs the programs that the baselines need."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from ..bench import BenchError
from ..server import HOST, WAIT_SECONDS, get

TOOLS = Path(__file__).parents[2] / "tests" / "tools"


def find(name: str) -> str:
    path = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if path is None:
        raise BenchError(f"there is no `{name}`: install it, on Debian with `apt-get install {name}`")
    return path


def run(*command: str | Path) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(f"`{Path(command[0]).name}` ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def tool(name: str, *arguments: str | Path) -> str:
    return run(TOOLS / name, *arguments)


def fetch(port: int, path: str) -> bytes:
    with closing(HTTPConnection(HOST, port, timeout=WAIT_SECONDS)) as connection:
        status, body = get(connection, path)
    if status != 200:
        raise BenchError(f"the baseline's {path} answered {status}")
    return body


@contextmanager
def serving(command: Sequence[str | Path], port: int, path: str, log: Path) -> Iterator[None]:
    """Runs a web server, from when it answers that path."""
    with log.open("wb") as errors:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
    try:
        deadline = time.monotonic() + WAIT_SECONDS
        while not _answers(port, path):
            if process.poll() is not None or time.monotonic() > deadline:
                raise BenchError(f"`{Path(command[0]).name}` did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.1)
        yield
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        process.kill()
        process.wait()


def _answers(port: int, path: str) -> bool:
    with suppress(ConnectionError):
        fetch(port, path)
        return True
    return False
