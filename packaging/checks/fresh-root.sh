#!/usr/bin/env bash
# Usage: fresh-root.sh [12|13]...
# Checks the last commit in fresh roots of those releases of Debian: the README's commands in one, and in another the
# package that the first one built, which it leaves in dist/. Needs root.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
source "$checkout/packaging/checks/desktop.sh"
source "$checkout/packaging/checks/main-job.sh"
source "$checkout/packaging/root.sh"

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
    cp "$checkout"/dist/fairteams_*+deb"$release"_*.deb "$root/tmp/fairteams.deb"
    step "Installing the package with apt"
    in_root apt-get -qq update
    in_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/fairteams.deb >/dev/null
    use_installed_programs "deb-$release"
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

    in_root /root/fairteams/packaging/linux/build.sh
    mkdir -p "$checkout/dist"
    rm -f "$checkout"/dist/fairteams_*+deb"$release"_*.deb
    cp "$root"/root/fairteams/dist/*.deb "$checkout/dist"

    step "cmake --install, then the checkout deleted"
    in_root cmake --install /root/fairteams/build
    rm -rf "$root/root/fairteams"
    use_installed_programs "readme-$release"
}

((EUID == 0)) || fail "This check changes root, so run it as root or through sudo."
enter_desktop "$@"
(($# > 0)) || set -- 12 13
mkdir -p "$cache"
for release in "$@"; do
    for check in readme deb; do
        (
            root=$(mktemp -d "$cache/root.XXXXXX")
            trap 'rm -rf --one-file-system "$root"' EXIT
            make_root "$release"
            "check_$check"
        )
    done
done
step "Passed in fresh roots of Debian: $*"
