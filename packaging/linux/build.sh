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
cpack --config build/CPackConfig.cmake -B build/package
ls -lh build/package/*.deb
mv build/package/*.deb dist
