# shellcheck shell=bash disable=SC2034 # The scripts that read this file use its variables.
# Shared by the project's scripts: where things are, and how Debian packages get installed.

set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fairteams
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# step TITLE: begins a part of a script, and says how long the one before it took.
step() {
    [[ -z ${step_began:-} ]] || printf '   (%d s)\n' $((SECONDS - step_began))
    step_began=$SECONDS
    printf '\n== %s\n' "$*"
}

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# The version that project() in CMakeLists.txt gave to a configured build folder.
version_of() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}
