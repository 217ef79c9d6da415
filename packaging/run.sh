#!/usr/bin/env bash
# Usage: run.sh [FILE]
# Installs what is missing, builds Fair Teams and opens its window.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

"$checkout/packaging/setup.sh" build

step "Building Fair Teams"
cmake -S "$checkout" -B "$checkout/build"
cmake --build "$checkout/build" --target fairteams fairteams-cli

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE == darwin* ]]; then
    exec "$checkout/build/bin/fairteams" "$@"
fi
step "There is no display, so the window cannot open. Here is the example, split on the command line:"
exec "$checkout/build/bin/fairteams-cli" split "$checkout/resources/examples/class.txt" --teams 4
