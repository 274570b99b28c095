"""Run by tests/tools/metaknowledge with a file and a number of nodes. Prints how long their network took."""

import json
import sys
import time
from importlib import import_module

if __name__ == "__main__":
    records = import_module("metaknowledge").RecordCollection(sys.argv[1])
    # It would otherwise read the references inside the timing.
    for record in records:
        record.get("citations")
    start = time.perf_counter()
    # It cannot be asked for the most cited alone.
    whole = records.networkCoCitation(nodeInfo=False, detailedCore=False)
    counts = dict(whole.nodes(data="count"))
    network = whole.subgraph(sorted(counts, key=lambda node: -counts[node])[: int(sys.argv[2])]).copy()
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "citations": sum(counts[node] for node in network)}))
