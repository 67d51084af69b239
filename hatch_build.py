"""Compile the two C files when pyport is built. Zig, a build requirement, is the compiler.

Only live Octave needs them. Off Linux, or with PYPORT_PURE=1, the package is pure Python.
"""

import os
import platform
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LIBRARIES = ["pyport/octave/rounding.so", "pyport/octave/file_hooks.so"]


def compile_library(name: str) -> None:
    """Write the library beside its source. It links to nothing, so it suits any Linux."""
    library = Path(__file__).parent / name
    options = ["-shared", "-fPIC", "-O2", "-s", "-nostdlib", "-fno-builtin", "-frounding-math"]
    target = [
        "-target",
        f"{platform.machine()}-linux-none",
        "-fno-stack-protector",
        "-fno-stack-check",
    ]
    compiler = [sys.executable, "-m", "ziglang", "cc", *options, *target]
    subprocess.run([*compiler, "-o", library, library.with_suffix(".c")], check=True)


class CompileHook(BuildHookInterface):
    """Hatch finds this class by itself."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.platform != "linux" or os.environ.get("PYPORT_PURE") == "1":
            return
        for name in LIBRARIES:
            compile_library(name)
        build_data["artifacts"] += LIBRARIES
        build_data["tag"] = f"py3-none-linux_{platform.machine()}"


if __name__ == "__main__":
    for name in LIBRARIES:
        compile_library(name)
