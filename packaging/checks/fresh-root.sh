#!/usr/bin/env bash
# Usage: fresh-root.sh [deb|readme]...
# Checks in a fresh Debian 12 the package in dist/, and the README's commands on the last commit. Needs root.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
source "$checkout/packaging/checks/desktop.sh"
source "$checkout/packaging/checks/main-job.sh"
source "$checkout/packaging/checks/root.sh"

path_in_root() {
    printf %s "${1#"$root"}"
}

# The display's socket is abstract, so it is within reach from inside; only its key has to be handed in.
on_display() {
    cp "$XAUTHORITY" "$root/root/.Xauthority"
    in_root env "DISPLAY=$DISPLAY" "$@"
}

use_installed_programs() {
    in_root fairteams-cli --version
    printf 'Alice, 9\nBob, 7\nCarol, 8\nDan, 5\nEve, 6\nFrank, 4\n' |
        in_root fairteams-cli split - --teams 3 --format json | grep -E '"spread": ?0\b'
    main_job "$1" "$root/root" "$root/root/.local/share" path_in_root on_display fairteams
}

check_deb() {
    cp "$checkout"/dist/fairteams_*.deb "$root/tmp/fairteams.deb"
    step "Installing the package with apt"
    in_root apt-get -qq update
    in_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/fairteams.deb >/dev/null
    use_installed_programs deb
}

check_readme() {
    git clone --quiet "file://$checkout" "$root/root/fairteams"
    step "The README's two commands"
    in_root env --chdir /root/fairteams packaging/run.sh </dev/null
    in_root env --chdir /root/fairteams tests/run.sh </dev/null

    step "run.sh with a display"
    on_display /root/fairteams/packaging/run.sh </dev/null &
    await_main_window
    press ctrl+q
    wait $!

    step "cmake --install, then the checkout deleted"
    in_root cmake --install /root/fairteams/build
    rm -rf "$root/root/fairteams"
    use_installed_programs readme
}

enter_desktop "$@"
(($# > 0)) || set -- deb readme
for check in "$@"; do
    (
        make_fresh_root
        "check_$check"
    )
done
step "Passed in a fresh Debian 12: $*"
