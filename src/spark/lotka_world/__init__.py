"""The Spark job behind `lotka world`. Python runs only on the driver: the executors run Spark's own functions."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("error: the job needs Python 3.10 or later; set PYSPARK_PYTHON to one")
