#!/usr/bin/env bash
# Install Octave if there is none: the system's, which can have the toolboxes, else conda-forge's.
# With the argument "conda", install conda-forge's in any case.
set -euo pipefail
source .setup/system.sh

[ "$(uname)" = Linux ] || exit 0  # elsewhere pyport runs no Octave, and says so
[ -e .octave/installed ] && exit
if [ "${1:-}" != conda ]; then
    [ -n "${OCTAVE_EXECUTABLE:-}" ] && exit
    command -v octave-cli >/dev/null || command -v octave >/dev/null && exit
    if command -v apt-get >/dev/null || command -v dnf >/dev/null; then
        install_packages octave octave-{signal,statistics,control,image} && exit
        echo "Trying conda-forge's Octave instead, which has no toolboxes." >&2
    fi
fi

for conda in micromamba mamba conda; do
    if command -v "$conda" >/dev/null; then
        echo "Installing conda-forge's Octave 10.3.0 (about 2 GB) into .octave with $conda."
        rm -rf .octave  # what an interrupted attempt left
        if "$conda" create --yes --quiet --prefix "$PWD/.octave" --override-channels \
            --channel conda-forge octave=10.3.0 >/dev/null; then
            touch .octave/installed
            exit
        fi
        rm -rf .octave
    fi
done
if [ "${1:-}" = conda ]; then
    echo "Could not install conda-forge's Octave; it needs micromamba or conda." >&2
    exit 2
fi
install_packages octave
