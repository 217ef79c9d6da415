#!/usr/bin/env bash
# Remakes the PNG files and the Windows icon from the two drawings. They are committed, so a build needs no SVG tools.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"

"$checkout/packaging/setup.sh" icons
cd "$checkout/resources/icons"

for size in 16 24 32 48 64 128 256; do
    drawing=fairteams.svg
    ((size > 32)) || drawing=fairteams-small.svg
    rsvg-convert --width "$size" --height "$size" --output "fairteams-$size.png" "$drawing"
done
icotool --create --output fairteams.ico fairteams-{16,24,32,48,64}.png --raw fairteams-256.png
