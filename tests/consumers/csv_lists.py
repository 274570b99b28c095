"""Reads each list's CSV from its URL, compares it with the same list's JSON, and prints how many rows each had."""

import json
import sys

import pandas as pd

# Each of these is one cell of JSON.
KEYED_BY_DATA = r"^(citation_counts|category_names)\..*"


def lookup(value, path, joint="; "):
    if isinstance(value, dict) and not path:
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, list):
        items = [lookup(item, path, "|") for item in value]
        return joint.join("" if item is None else str(item) for item in items) or None
    return value if value is None or not path else lookup(value.get(path[0]), path[1:], joint)


lengths = []
for given in json.load(sys.stdin):
    frame = pd.read_csv(given["url"], float_precision="round_trip")
    for field in pd.json_normalize(given["rows"]).columns.str.replace(KEYED_BY_DATA, r"\1", regex=True):
        assert any(f"{column}.".startswith(f"{field}.") for column in frame.columns), (given["url"], field)
    for row, item in zip(frame.to_dict("records"), given["rows"], strict=True):
        for column, cell in row.items():
            expected = lookup(item, column.split("."))
            if isinstance(expected, str) and not isinstance(cell, str):
                expected = float(expected)  # A list of one year.
            assert pd.isna(cell) if expected is None else cell == expected, (given["url"], column, cell, expected)
    lengths.append(len(frame))
json.dump(lengths, sys.stdout)
