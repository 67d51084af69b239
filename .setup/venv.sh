#!/usr/bin/env bash
# Build .venv from the pinned versions, with the interpreter given as the argument.
set -euo pipefail
source .setup/system.sh
python=$1

if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "pyport needs Python 3.11 or later; name one with: make PYTHON=python3.12" >&2
    exit 2
fi
if ! "$python" -c 'import ensurepip' 2>/dev/null; then  # Debian ships it apart
    install_packages "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
fi
echo "Installing the Python packages of requirements.txt into .venv."
"$python" -m venv .venv
.venv/bin/python -m pip install --quiet --disable-pip-version-check --requirement requirements.txt
.venv/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation --editable .
