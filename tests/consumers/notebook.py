"""Executes a notebook against a server, and prints its text and how many pictures of each type it drew."""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient

path, os.environ["LOTKA_URL"] = sys.argv[1:]
# The kernel must be this Python, which has the notebook's packages.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
notebook = nbformat.read(path, as_version=4)
nbformat.validate(notebook)
NotebookClient(notebook, timeout=120, kernel_name="python3").execute()

shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
text = "\n".join(data.get("text/markdown", data.get("text/plain", "")) for data in shown)
json.dump({"text": text, **Counter(kind for data in shown for kind in data)}, sys.stdout)
