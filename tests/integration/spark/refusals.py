"""Runs the written jobs that it is given in one session of Spark, and leaves the last words of each beside it."""

import runpy
import sys
from pathlib import Path
from unittest.mock import patch

from pyspark.sql import SparkSession

with patch.object(SparkSession, "stop"):
    for job in sys.argv[1:]:
        try:
            runpy.run_path(job)
            said = "it finished"
        except SystemExit as refusal:
            said = str(refusal)
        Path(job).with_name("said").write_text(said)
