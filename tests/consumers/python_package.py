"""Uses the wheel's Python package as a notebook would, on the program and the folder of tables that it is given."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

sys.path.insert(0, "src/python")

import lotka

program, tables, data, odd_id = sys.argv[1:]
os.environ |= {"LOTKA_DATA_DIR": data, "DATABASE_URL": "not a URL", "LOTKA_DRY_RUN": "1"}


def refusal(ask):
    try:
        ask()
    except lotka.LotkaError as error:
        return error
    raise AssertionError("it was not refused")


def temporary_warehouses():
    return list(Path(data).glob("temporary*"))


with lotka.serve(tables, program=program, flags=["--timeout", "1m"]) as server:
    assert "1,200 articles" in server.report, server.report
    articles = server.table("articles")
    assert len(articles) == articles.attrs["count"] == articles["id"].nunique() == 1200
    assert "704.0010" in set(articles["id"])
    assert "journal" not in articles and articles["journal.id"].notna().sum() == 1
    assert list(server.table("articles", limit=1001)["id"]) == list(articles["id"][:1001])
    assert len(server.table("articles", genre=["review", "book"], retracted=False, category=None)) == 2
    assert server.table("articles", genre="thesis").empty

    assert list(server.table("authors", odd_id, "coauthors")["id"]) == ["VennO"]
    graph = server.graph("/v1/authors", "VennO", "ego-network")
    assert graph["VennO"][odd_id]["weight"] == 1 and graph.graph["ego"] == "VennO"
    assert server.read("authors/VennO/ego-network", format="svg").startswith(b"<?xml")
    shown = server.explorer("authors", odd_id, from_year=2020)._repr_html_()
    assert shown.count('"') == 6 and f'src="{server.url}/#/authors/' in shown and "&amp;key=" in shown, shown
    page = build_opener(ProxyHandler({})).open(server.url)
    assert "frame-ancestors" not in page.headers["content-security-policy"]

    error = refusal(lambda: server.table("top-authors", percent=101))
    assert error.problem["parameter"] == "percent" and "at most 100" in str(error)
    assert refusal(lambda: lotka.Client(server.url).get("articles")).problem["code"] == "unauthorized"
    assert len(temporary_warehouses()) == 1
assert not temporary_warehouses()
assert "does not answer" in str(refusal(lambda: server.get("articles")))
assert "cannot read no-such-folder" in str(refusal(lambda: lotka.serve("no-such-folder", program=program)))

lotka.serve(tables, data_dir=data, program=program).stop()
with lotka.serve(data_dir=data, program=program) as again:
    assert again.get("stats/overview")["articles"] == 1200

# A kernel that is killed leaves no server and no warehouse.
script = f"import lotka, time; s = lotka.serve(program={program!r}); print(s.url, flush=True); time.sleep(600)"
kernel = subprocess.Popen([sys.executable, "-c", script], cwd="src/python", stdout=subprocess.PIPE, text=True)
orphan = lotka.Client(kernel.stdout.readline().strip())
assert temporary_warehouses()
kernel.send_signal(signal.SIGKILL)
deadline = time.monotonic() + 240
while temporary_warehouses():
    assert time.monotonic() < deadline
    time.sleep(0.1)
assert not refusal(lambda: orphan.get("articles")).problem
json.dump("done", sys.stdout)
