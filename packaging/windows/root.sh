# shellcheck shell=bash disable=SC2154,SC2034 # common.sh is read first, and root.sh uses these variables.
# The Debian 13 in which the Windows programs are compiled: Debian 12's MinGW headers are too old for Qt 6.8.
source "$checkout/packaging/root.sh"

root=$cache/windows-root
shared_folders=("$checkout" "$cache/windows")

in_windows_root() {
    mkdir -p "$cache/windows" "$checkout/build-windows" "$checkout/dist"
    [[ -f $root/etc/debian_version ]] || make_root 13
    in_root "XDG_CACHE_HOME=${cache%/*}" "CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL" "$@"
    as_root chown -R --reference "$checkout" "$checkout/build-windows" "$checkout/dist"
}
