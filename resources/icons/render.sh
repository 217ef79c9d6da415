#!/usr/bin/env bash
# Remakes the pictures from the two drawings. They are committed, so that a build needs no SVG tools.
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
convert -size 164x314 'xc:#e8f0fc' fairteams-128.png -gravity north -geometry +0+40 -composite -alpha off \
    -colors 256 -type Palette -compress None BMP3:installer.bmp
