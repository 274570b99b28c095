"""The Spark job behind `lotka world`. Python runs only on the driver: the executors run Spark's own functions."""
