"""Benchmarks that time Lotka beside a baseline from the same run.

To add a row, write a module with `measure(bench: Bench) -> Row` and list it in `__main__.ROWS`.
"""
