#!/usr/bin/env bash
# Builds and runs the balance benchmark. OR-Tools, for the comparison only, is installed once from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/../.."

prefix=${FAIRTEAMS_ORTOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fairteams/ortools}
if [[ ! -x $prefix/bin/python ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, or set FAIRTEAMS_ORTOOLS to a Python prefix that has OR-Tools." >&2
        exit 1
    fi
    micromamba create -y -p "$prefix" -c conda-forge ortools-python
fi
cmake -B build -DFAIRTEAMS_TESTS=ON >/dev/null
cmake --build build --parallel 2 --target bench-balance fairteams-cli >/dev/null
exec "$prefix/bin/python" -u tests/benchmarks/balance.py build/bin/bench-balance "$@"
