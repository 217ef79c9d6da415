#!/usr/bin/env bash
# Makes the portable zip and the installer for Windows in dist/, in a Debian 13 root of its own. Needs root or sudo.
# The first run also builds Qt.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
source "$checkout/packaging/windows/root.sh"

in_windows_root sh -c 'apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq upgrade >/dev/null'
in_windows_root "$checkout/packaging/windows/pack.sh"
