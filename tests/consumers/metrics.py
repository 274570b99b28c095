"""Reads /metrics with Prometheus's own parser, and prints each sample by name and labels."""

import json
import sys

from prometheus_client.parser import text_string_to_metric_families

samples = {}
for family in text_string_to_metric_families(sys.stdin.read()):
    assert family.documentation and family.type != "unknown", family.name
    for sample in family.samples:
        labels = [value for _, value in sorted(sample.labels.items())]
        samples[" ".join([sample.name, *labels])] = sample.value
json.dump(samples, sys.stdout)
