"""A snapshot with a whole work on each line of JSON, or in each row of Parquet."""

from abc import abstractmethod
from functools import cached_property

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as f
from pyspark.sql.types import ArrayType, DataType, StructField, StructType

from .kept import Kept
from .settings import JobError
from .snapshot import SAMPLE_LENGTH, Snapshot, file_name
from .storage import literal

# An id that starts a line ends within so many characters.
ID_WITHIN = 80
# A line that does not fit the schema is kept whole in this column.
UNREAD = {"columnNameOfCorruptRecord": "unread"}


class Records(Snapshot):
    # The field that holds a work's id.
    id_field: str

    @abstractmethod
    def fields(self) -> str:
        """The schema of what is read. Numbers are read as text, so that a quoted one is no fault."""

    @abstractmethod
    def work_of(self, id_text: Column) -> Column:
        """Null if it is no id."""

    @abstractmethod
    def columns(self) -> dict[str, Column]:
        """Those of `parse`, but for file, text and work."""

    def added_fields(self, are_recounted: bool) -> Column:
        """JSON, with a comma after it, that goes at the start of each kept work."""
        return f.format_string('"counted_citations":%d,', "citations") if are_recounted else f.lit("")

    @property
    def _paths(self) -> list[str]:
        return [literal(file.path) for file in self.files]

    @property
    def _is_parquet(self) -> bool:
        return self.files[0].name.endswith(".parquet")

    @cached_property
    def _parquet_schema(self) -> StructType:
        """From the footers of all files, since a column may be in only some."""
        return self.job.spark.read.parquet(*self._paths, mergeSchema=True).schema

    def parse(self) -> DataFrame:
        wanted, reader = StructType.fromDDL(self.fields()), self.job.spark.read
        assert isinstance(wanted, StructType)
        self._check_ends()
        if self._is_parquet:
            held = _common(self._parquet_schema, wanted)
            assert isinstance(held, StructType)
            rows = reader.schema(held).parquet(*self._paths).withColumn("file", file_name())
            rows = rows.to(wanted.add("file", "string").add("unread", "string"))
        else:
            reader = reader.schema(wanted.add("unread", "string")).options(**UNREAD)
            rows = reader.json(self._paths).withColumn("file", file_name())
        columns, work, fault = self.columns(), self.work_of(f.col(self.id_field)), self._fault()
        sample = f.substring(f.coalesce("unread", self.id_field), 1, SAMPLE_LENGTH)
        columns |= {"work": work, "fault": fault, "text": f.when(fault.isNotNull(), sample)}
        return rows.select("file", *(column.alias(name) for name, column in columns.items()))

    def _fault(self) -> Column:
        return (
            f.when(f.col("unread").isNotNull(), "is not JSON of the expected shape")
            .when(self.work_of(f.col(self.id_field)).isNull(), "has no id of a work")
            .otherwise(self.columns()["fault"])
        )

    def _check_ends(self) -> None:
        """Unpacking finds a compressed file that was cut short, unless nothing is left of it."""
        for file in self.files:
            is_plain = file.name.endswith(("json", "jsonl"))
            if file.size == 0 or (is_plain and self.job.storage.byte(file, file.size - 1) not in b"}\r\n"):
                raise JobError(f"{file.path} is cut short; download it again")

    def write_works(self, kept: Kept, are_recounted: bool, has_bad_lines: bool) -> None:
        reader = self.job.spark.read
        if self._is_parquet:
            rows = reader.schema(self._parquet_schema).parquet(*self._paths)
            id_text, line = f.col(self.id_field), f.to_json(f.struct(*(rows[name] for name in rows.columns)))
        else:
            rows, line = reader.text(self._paths), f.col("value")
            # Nearly every line starts with its id, and need not be parsed again.
            first = f.regexp_extract(
                f.substring(line, 1, ID_WITHIN), rf'^\s*\{{\s*"{self.id_field}"\s*:\s*"?([^",}}]+)[",}}]', 1
            )
            id_text = f.when(first != "", first).otherwise(f.get_json_object(line, f"$.{self.id_field}"))
        # Never null, or Spark would work it out once more to test for that.
        rows = rows.withColumns({"work": f.coalesce(self.work_of(id_text), f.lit(-1)), "part": f.xxhash64(file_name())})
        rows = kept.likely_among(rows).select("work", "part", line.alias("line"))
        rows = rows.join(kept.works.select("work", "part", "citations"), ["work", "part"])
        whole = f.concat(f.lit("{"), self.added_fields(are_recounted), f.expr("substr(line, instr(line, '{') + 1)"))
        rows = rows.select(whole.alias("whole"), "line")
        if has_bad_lines:
            # One may have the id of a kept work. Spark moves no test past `inline`, so only these lines are parsed.
            parsed = f.from_json("line", f"{self.fields()}, unread string", UNREAD)
            rows = rows.select("whole", f.inline(f.array(parsed))).where(self._fault().isNull())
        rows.select("whole").hint("rebalance").write.text(f"{self.job.result.folder}/works", compression="gzip")


def _common(held: DataType, wanted: DataType) -> DataType:
    """The parts of a file's type that are wanted, so that Parquet reads no others."""
    if isinstance(held, ArrayType) and isinstance(wanted, ArrayType):
        return ArrayType(_common(held.elementType, wanted.elementType))
    if isinstance(held, StructType) and isinstance(wanted, StructType):
        shared = [field for field in held.fields if field.name in wanted.names]
        return StructType([StructField(one.name, _common(one.dataType, wanted[one.name].dataType)) for one in shared])
    return held
