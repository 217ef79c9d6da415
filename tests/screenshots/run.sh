#!/usr/bin/env bash
# Usage: run.sh                                       remakes the pictures in docs/images
#        run.sh FOLDER PEOPLE [light|dark [LOCALE]]   takes every screen and sheet, to look over
# WIDTH and HEIGHT set the size of the screen.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"

"$checkout/packaging/setup.sh" build screenshots
cmake -S "$checkout" -B "$checkout/build" -DFAIRTEAMS_TESTS=ON >/dev/null
cmake --build "$checkout/build" --target screenshots

screen=$checkout/build/screen.json
printf '{"screens": [{"name": "screen", "width": %d, "height": %d, "logicalDpi": 96, "logicalBaseDpi": 96}]}' \
    "${WIDTH:-1366}" "${HEIGHT:-768}" >"$screen"
LC_ALL=C.UTF-8 QT_QPA_PLATFORM="offscreen:configfile=$screen" "$checkout/build/bin/screenshots" "${@:-$checkout/docs/images}"
