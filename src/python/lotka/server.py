"""Starts and stops a server that only this Python knows the key of."""

from __future__ import annotations

import os
import re
import secrets
import subprocess
import tempfile
import time
import weakref
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, files
from pathlib import Path

from .client import Client, LotkaError

StrPath = str | os.PathLike[str]

# These would point it at the user's own warehouse, or change what a load does.
IGNORED_VARIABLES = re.compile(r"DATABASE_URL|NEO4J_.*|LOTKA_(?!POSTGRES_|DATA_DIR).*")
SERVING = re.compile(r"\nLotka is serving .* at (http://\S+)\n")


class Server(Client):
    """It stops with `stop`, at the end of a `with`, or when Python ends. `report` is that of its load."""

    def __init__(self, command: list[StrPath]) -> None:
        key = secrets.token_urlsafe(32)
        variables = {name: value for name, value in os.environ.items() if not IGNORED_VARIABLES.fullmatch(name)}
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as log:
            # In a session of its own, since interrupting a notebook's cell signals the kernel's whole group.
            process = subprocess.Popen(
                command,
                env=variables | {"LOTKA_API_KEY": key},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=log,
                start_new_session=True,
            )
            self._stop = weakref.finalize(self, _stop, process)
            try:
                while not (serving := SERVING.search(printed := _text(output.fileno()))):
                    if process.poll() is not None:
                        raise LotkaError(f"Lotka did not start.\n{printed}{_text(log.fileno())}".strip())
                    time.sleep(0.1)
            except BaseException:
                self.stop()
                raise
        super().__init__(serving[1], key)
        self.report = printed[: serving.start()].strip()

    def stop(self) -> None:
        self._stop()

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __repr__(self) -> str:
        return f"{self.report}\nLotka {'is serving' if self._stop.alive else 'has stopped'} at {self.url}".strip()


def serve(
    *sources: StrPath,
    demo: bool = False,
    data_dir: StrPath | None = None,
    flags: Sequence[str] = (),
    program: StrPath | None = None,
) -> Server:
    """Loads the sources, and returns once they are served. With no `data_dir`, the warehouse is deleted at the end.

    `flags` are further ones of `lotka serve`, and `program` is a lotka other than this package's.
    """
    command = [program or _installed(), "serve", "--listen", "127.0.0.1:0", "--allow-framing", "--until-stdin-closes"]
    if demo:
        command.append("--demo")
    if data_dir is not None:
        command += ["--data-dir", Path(data_dir).expanduser()]
    elif not demo:
        command.append("--temporary")
    return Server([*command, *flags, "--", *map(os.path.expanduser, sources)])


def _installed() -> StrPath:
    """A notebook's PATH often lacks its own environment's programs."""
    try:
        return next(str(file.locate()) for file in files("lotka") or [] if file.name == "lotka")
    except (PackageNotFoundError, StopIteration):
        raise LotkaError("This package was not installed from its wheel; give `program`, the path of lotka.") from None


def _text(file: int) -> str:
    """Without moving the offset at which the server writes."""
    return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")


def _stop(process: subprocess.Popen[bytes]) -> None:
    # Closing its input would not be enough while a forked Python holds that open too.
    process.terminate()
    process.communicate()
