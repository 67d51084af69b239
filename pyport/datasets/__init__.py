"""The one reader of users' data. docs/data.md lists the formats and the rules."""

from pyport.datasets.reader import Points, read_input, read_points, vector_files

__all__ = ["Points", "read_input", "read_points", "vector_files"]
