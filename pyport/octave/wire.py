"""Values between Python and Octave, bit for bit.

MAT files would lose non-ASCII text, logicals and -0, and cannot hold a function handle. Here a
value is a line ``CLASS SIZE...`` and then its elements, column by column:

- numbers, logicals and text as raw bytes; ``double+i`` has all real parts, then all imaginary;
- ``cell``: each element as a value. ``numbers`` is a cell of real double scalars, raw;
- ``texts``: a cell of text rows with no NUL, as one line of a length, then each with a NUL after;
- ``struct``: a cell of field names, then each field of each element as a value;
- ``fields NAME...``, toward Octave: a 1x1 struct, with each field as a value;
- ``table``: a cell of three cells, which hold its names, its columns and its row names;
- ``sparse``, toward Octave: a cell of rows, columns and values;
- ``map``: a struct of its ``keys`` and its ``values``;
- ``opaque CLASS``: nothing;
- ``nested``, in place of what lies too deep: nothing.
"""

import math
from typing import Any, BinaryIO

import numpy as np

from pyport.errors import ScriptError
from pyport.matlab.values import (
    MAP,
    MAX_NESTING,
    Kind,
    Opaque,
    Table,
    kind_of,
    marks,
    size_and_class,
    struct_array,
)


def read_value(file: BinaryIO) -> Any:
    """Read one value that pyport_write.m wrote."""
    kind, *size = file.readline().decode().split()
    if kind == "nested":
        raise ScriptError(f"a value has cells or structs nested more than {MAX_NESTING} deep")
    if kind == "opaque":
        return Opaque(size[0])
    if kind == "map":
        return Opaque(MAP, properties=read_value(file))
    if kind == "table":
        return Table.of_cells(read_value(file))
    shape = tuple(map(int, size))
    count = math.prod(shape)
    if kind == "char":
        text = np.frombuffer(file.read(count), np.uint8).reshape(shape, order="F")
        rows = [row.tobytes("F").decode(errors="replace") for row in text]
        return np.array(rows) if len(rows) > 1 else "".join(rows)
    if kind == "numbers":
        return _read_numbers(file, "double", count).astype(object).reshape(shape, order="F")
    if kind == "texts":
        texts = file.read(int(file.readline())).decode(errors="replace").split("\0")[:-1]
        return np.array(texts, object).reshape(shape, order="F")
    if kind == "cell":
        elements = (read_value(file) for _ in range(count))
        return np.fromiter(elements, object, count).reshape(shape, order="F")
    if kind == "struct":
        names = read_value(file).ravel()
        structs = [{name: read_value(file) for name in names} for _ in range(count)]
        return struct_array(names, structs, shape)
    numbers = _read_numbers(file, kind, count)
    return numbers[0] if count == 1 else numbers.reshape(shape, order="F")


def _read_numbers(file: BinaryIO, kind: str, count: int) -> np.ndarray:
    part = kind.removesuffix("+i")
    numbers = np.empty(count, "bool" if part == "logical" else part)
    file.readinto(numbers.view(np.uint8))  # type: ignore[attr-defined]
    if part != kind:
        numbers = numbers.astype(np.result_type(numbers, np.complex64))
        numbers.imag = _read_numbers(file, part, count)
    return numbers


def is_texts(value: Any) -> bool:
    """Whether it is a list of texts, none of them empty or with a NUL."""
    is_list = isinstance(value, list) and bool(value)
    return is_list and all(isinstance(text, str) and text and "\0" not in text for text in value)


def write_value(file: BinaryIO, value: Any, compact: bool = False) -> None:
    """Write a value of `as_matlab`'s types for pyport_read.m. A 1-D array becomes a column.

    Baselines hash the form that is not `compact`, so that must never change.
    """

    def header(kind: str, *shape: int) -> None:
        file.write(f"{kind} {' '.join(map(str, shape))} \n".encode())

    match kind_of(value):
        case Kind.text:
            text = value.encode(errors="surrogateescape")
            header("char", min(len(text), 1), len(text))
            file.write(text)
        case Kind.cell if compact and is_texts(value):
            text = "".join(f"{element}\0" for element in value).encode(errors="surrogateescape")
            header("texts", 1, len(value))
            file.write(b"%d\n" % len(text) + text)
        case Kind.cell:
            is_row = isinstance(value, list)
            header("cell", *((1, len(value)) if is_row else value.shape))
            for element in value if is_row else value.ravel("F"):
                write_value(file, element, compact)
        case Kind.sparse:
            header("sparse", *value.shape)
            write_value(file, [value.row + 1.0, value.col + 1.0, value.data])
        case Kind.table:
            header("table", *value.size)
            write_value(file, value.cells(), compact)
        case Kind.struct if compact and value and all(map(str.isidentifier, value)):
            file.write(f"fields {' '.join(value)} \n".encode())
            for part in value.values():
                write_value(file, part, compact)
        case Kind.struct:
            header("struct", 1, 1)
            for part in (list(value), *value.values()):
                write_value(file, part, compact)
        case Kind.struct_array:
            header("struct", *value.shape)
            fields = list(marks(value)["fields"])
            for part in (fields, *(struct[name] for struct in value.ravel("F") for name in fields)):
                write_value(file, part, compact)
        case Kind.char_matrix:
            shape = marks(value)["chars"]
            header("char", *shape)
            rows = value.astype(f"S{math.prod(shape[1:])}").view(np.uint8)
            file.write(rows.reshape(len(value), -1).tobytes("F") if all(shape) else b"")
        case _:
            array = np.asarray(value)
            shape, kind = size_and_class(array)
            header(kind, *shape)
            for numbers in (array.real, array.imag) if np.iscomplexobj(array) else (array,):
                file.write(np.asarray(numbers, numbers.dtype.newbyteorder("=")).ravel("F").data)
