"""Reads the four statements that answer the top-author questions on the classic tables."""

import re
from pathlib import Path

from .bench import BenchError

EXPECTED = 4
SECTION = re.compile(r"^5\.1\.?\s.*?(?=^5\.2\.?\s|\Z)", re.MULTILINE | re.DOTALL)
STATEMENT = re.compile(r"^SELECT\b[^;]*(?=;)", re.MULTILINE)
COMMENT = re.compile(r"--.*")


def read(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if path.suffix.lower() == ".sql":
        statements = [part.strip() for part in COMMENT.sub("", text).split(";") if part.strip()]
    else:
        # A table of contents repeats the heading, so every match is searched.
        statements = [found for section in SECTION.findall(text) for found in STATEMENT.findall(section)]
    if len(statements) != EXPECTED:
        raise BenchError(f"{path}: expected {EXPECTED} statements, found {len(statements)}")
    return statements
