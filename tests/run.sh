#!/usr/bin/env bash
# Usage: run.sh [CMAKE-OPTION...]
# Installs what is missing, builds everything into build/ and runs the tests. It needs no display.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

"$checkout/packaging/setup.sh" build test

step "Building Fair Teams and its tests"
cmake -S "$checkout" -B "$checkout/build" -DFAIRTEAMS_TESTS=ON "$@"
cmake --build "$checkout/build"

step "Running the tests"
ctest --test-dir "$checkout/build" -j2 --output-on-failure --no-tests=error
