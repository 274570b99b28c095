"""The main job, with the wheel's program and with the archive's. tests/install runs it."""

import os
import shutil
import sys
from pathlib import Path

import lotka

assert os.geteuid() != 0
assert not any(map(shutil.which, ["cargo", "rustc", "postgres", "initdb", "lotka"]))
assert os.access(Path(sys.executable).with_name("lotka"), os.X_OK)
assert Path(lotka.__file__).with_name("py.typed").exists()

Path("tables").mkdir()
Path("tables/article.csv").write_text("article_id,title,n_cites,year\na1,Kelp in winter,7,2020\na2,Reefs,2,2021\n")
Path("tables/authorship.csv").write_text("article_id,author_id\na1,VennO\na1,OkoroT\na2,VennO\n")
for program in (None, sys.argv[1]):
    with lotka.serve("tables", program=program) as server:
        top = server.table("top-authors")[["id", "citations", "most_influential_year.year"]]
        assert top.to_numpy().tolist() == [["VennO", 9, 2020]], top
        assert list(server.graph("authors", "VennO", "ego-network")["VennO"]) == ["OkoroT"]
