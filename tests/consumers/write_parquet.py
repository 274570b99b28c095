"""Writes each line of JSON into the Parquet file that its `file` names, without the columns that are empty there."""

import shutil
import sys
import tempfile
from pathlib import Path

import duckdb

with tempfile.NamedTemporaryFile(suffix=".jsonl") as lines:
    shutil.copyfileobj(sys.stdin.buffer, lines)
    lines.flush()
    duckdb.execute("CREATE TABLE works AS FROM read_json(?, sample_size = -1)", [lines.name])

files = [file for (file,) in duckdb.sql("SELECT DISTINCT file FROM works").fetchall()]
for file in files:
    part = duckdb.table("works").filter(duckdb.ColumnExpression("file") == duckdb.ConstantExpression(file))
    used = [name for name in part.columns if name != "file" and part.count(name).fetchall() != [(0,)]]
    Path(file).parent.mkdir(parents=True)
    part.select(*used).write_parquet(file)
print(len(files))
