#!/usr/bin/env bash
# Builds the Debian package into dist/.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

"$checkout/packaging/setup.sh" build deb
cd "$checkout"

step "Building the Debian package"
cmake -B build
cmake --build build --target fairteams fairteams-cli
mkdir -p dist
rm -f dist/*.deb
cpack --config build/CPackConfig.cmake -B build/package
mv build/package/*.deb dist
ls -lh dist/*.deb
