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
    """The first row that may be data. A doubtful row counts as data, to be refused by line."""

    def is_typical(cells: list[str]) -> bool:
        return tuple(map(is_value, cells)) == typical

    def is_header(cells: list[str]) -> bool:
        return (
            len(cells) >= len(typical) and not any(map(is_value, cells)) and not is_doubtful(cells)
        )

    def is_doubtful(cells: list[str]) -> bool:
        if has_comments and _is_comment(cells):
            return False
        if len(cells) == len(typical):
            return any(map(is_value, cells)) or all(re.match(r"[-+]?\.?[0-9]", c) for c in cells)
        return all(is_value(cell) or not cell for cell in cells)

    first = next(
        at
        for at, cells in enumerate(rows)
        if is_typical(cells) and not (has_comments and _is_comment(cells))
    )
    # Anything may stand above a header, such as "Exported,2024-01-05".
    header = next((at for at in reversed(range(first)) if is_header(rows[at])), 0)
    if any(len(cells) == len(typical) and is_value(cells[0]) for cells in rows[:header]):
        header = 0  # that was a bad row among the data
    return next((at for at in range(header, first) if is_doubtful(rows[at])), first)
