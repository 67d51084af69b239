"""Rows of text cells, as a spreadsheet or a text file has them: where the data starts, and it."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from pyport.datasets.cells import Decimal, is_value, parse_cells
from pyport.datasets.table import Block, Table
from pyport.errors import InputError
from pyport.problem import MAX_ROWS

Row = tuple[int, list[str]]
"""A line number and its cells, stripped, less the empty ones at the end. Never without a cell."""

SAMPLE_ROWS = 200


def tidy(numbered: Iterator[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    """The rows that hold anything."""
    for line, raw in numbered:
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells


class Sheet(Table):
    """`rows` can be called again and again. With `aligned`, a short row shifts its columns."""

    def __init__(
        self,
        source: str,
        rows: Callable[[], Iterator[Row]],
        decimal: Decimal | None,
        usual_decimal: Decimal = "point",
        aligned: bool = False,
    ) -> None:
        self.source, self._rows, self._aligned = source, rows, aligned
        self.decimal, self._usual_decimal = decimal, usual_decimal
        sample = list(islice(rows(), SAMPLE_ROWS))
        bodies = [
            cells for _, cells in sample if not _is_comment(cells) and any(map(is_value, cells))
        ]
        if not bodies:
            raise InputError(f"{source} holds no numbers" + " in its first rows" * bool(sample))
        # The later of two equally common forms, since titles come first.
        typical = Counter(tuple(map(is_value, cells)) for cells in bodies[::-1]).most_common(1)[0][
            0
        ]
        # Where rows start with a label, one that starts with # is still a row.
        self._has_comments = typical[0]
        start = _data_start([cells for _, cells in sample], typical, self._has_comments)
        self.first_line = sample[start][0]
        self.sample = [cells for _, cells in sample[start:] if not self._is_skipped(cells)]

        titles = ([cells[0].lstrip("#% "), *cells[1:]] for _, cells in sample[:start][::-1])
        titles = (cells[1:] if aligned and not cells[0] else cells for cells in titles)
        headers = [
            c for c in titles if len(c) == len(typical) or (len(c) > len(typical) and not aligned)
        ]
        self.width = max(len(typical), *map(len, headers[:1]), 0)
        self.columns = {
            at: [header[at] for header in headers if at < len(header)]
            for at in range(self.width)
            if any(at < len(cells) and cells[at] for cells in self.sample)
        }
        self.labels = {
            at
            for at in self.columns
            if not any(re.search("[0-9]", c) for cells in self.sample for c in cells[at : at + 1])
        }

    def _is_skipped(self, cells: list[str]) -> bool:
        return self._has_comments and _is_comment(cells)

    def read(self, columns: Sequence[int]) -> Block:
        lines, cells = array("q"), []
        for line, row in self._rows():
            if line < self.first_line or self._is_skipped(row):
                continue
            if len(row) != self.width:
                if len(row) > self.width or self._aligned:
                    raise InputError(
                        f"{self.source}, {self.line_word} {line}: {len(row)} fields where "
                        f"other rows have {self.width}: {' | '.join(row)[:60]!r}"
                    )
                row += [""] * (self.width - len(row))
            lines.append(line)
            cells += [row[column] for column in columns]
            if len(lines) > MAX_ROWS:
                raise InputError(f"{self.source} has more than {MAX_ROWS:,} rows")

        def where(position: int) -> str:
            return self.place(lines[position // len(columns)], columns[position % len(columns)])

        values, is_date = parse_cells(cells, where, self.decimal, self._usual_decimal)
        is_date = is_date.reshape(-1, len(columns))
        if (mixed := np.flatnonzero(is_date != is_date[0])).size:
            raise InputError(f"{where(mixed[0])}: this column mixes dates and numbers")
        return Block(values.reshape(-1, len(columns)), lines, is_date[0].tolist())


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith(("#", "%")) and not is_value(cells[0])


def _data_start(rows: list[list[str]], typical: tuple[bool, ...], has_comments: bool) -> int:
    """The first row that may be data. A doubtful row counts as data, to be refused by its line."""
    uncommented = [
        (at, cells) for at, cells in enumerate(rows) if not (has_comments and _is_comment(cells))
    ]
    below_header = False
    candidate = None
    for at, cells in uncommented:
        values = tuple(map(is_value, cells))
        if values == typical:
            return at if candidate is None else candidate
        same_width = len(cells) == len(typical)
        mistyped = same_width and all(re.match(r"[-+]?\.?[0-9]", cell) for cell in cells)
        if mistyped or (
            any(values) and (below_header or same_width or values[0] == typical[0] or not cells[0])
        ):
            candidate = at if candidate is None else candidate
        elif len(cells) >= len(typical) and not any(values):
            # Anything may stand above a header, such as "Exported,2024-01-05", but a row of data.
            if candidate is not None and not is_value(rows[candidate][0]):
                candidate = None
            below_header = len(cells) == len(typical) or below_header
    raise AssertionError("the typical row is one of the rows")
