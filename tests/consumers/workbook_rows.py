"""Prints the rows of the workbook on standard input, as openpyxl reads them. No cell may be a formula."""

import io
import json
import sys

import openpyxl

[sheet] = openpyxl.load_workbook(io.BytesIO(sys.stdin.buffer.read())).worksheets
assert all(cell.data_type != "f" for row in sheet.iter_rows() for cell in row)
json.dump(list(sheet.values), sys.stdout)
