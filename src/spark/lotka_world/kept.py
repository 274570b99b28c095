"""The works that go into the result, and a way to find their rows among all others."""

from functools import reduce

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as f

from .result import Result

# A Bloom filter of at most so many words of 64 bits, however many works there are. Each work sets some bits of one
# word. With 10 million kept works, it passes about 1% of the others.
WORDS = 2**21
BITS_OF_A_WORK = 4


class Kept:
    def __init__(self, result: Result, works: DataFrame, top: DataFrame) -> None:
        """All works of the `top` authors, and of the chosen organisations and countries."""
        of_top = works.select("work", f.explode("authors").alias("author")).join(top, "author", "left_semi")
        ids = of_top.select("work").union(works.where(f.array_size("chosen") > 0).select("work"))
        self.works = result.stash("kept", works.join(ids.distinct(), "work", "left_semi"))
        word, bits = _place()
        self._filter = self.works.groupBy(word.alias("filter_word")).agg(f.bit_or(bits).alias("filter_bits"))

    def likely_among(self, rows: DataFrame) -> DataFrame:
        """A join alone would either shuffle the whole snapshot or pass every kept id through the driver."""
        word, bits = _place()
        are_set = (word == f.col("filter_word")) & (bits.bitwiseAND(f.col("filter_bits")) == bits)
        return rows.join(f.broadcast(self._filter), are_set, "left_semi")


def _place() -> tuple[Column, Column]:
    hashed, one = f.xxhash64("work"), f.lit(1).cast("long")
    places = (f.pmod(f.shiftright(hashed, 32 + 6 * at), f.lit(64)).cast("int") for at in range(BITS_OF_A_WORK))
    bits = reduce(lambda some, more: some.bitwiseOR(more), (f.call_function("shiftleft", one, at) for at in places))
    return f.pmod(hashed, f.lit(WORDS)), bits
