#!/usr/bin/env bash
# Checks format and lints every source and script. clang-tidy needs a finished build with tests in build/.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"
cd "$checkout"

# each PATTERN COMMAND...: runs the command on the tracked files that match.
each() {
    git ls-files -z "$1" | xargs -0 "${@:2}"
}

# What the compiler compiles, but for the output of moc and rcc. A unity unit stands for its whole folder.
translation_units() {
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json | grep -vE '/(mocs_compilation|qrc_[^/]*)\.cpp$'
}

packaging/setup.sh lint

step "clang-format"
each '*.cpp' clang-format --dry-run --Werror
each '*.h' clang-format --dry-run --Werror

step "shellcheck"
each '*.sh' shellcheck --external-sources .ci/run

step "pyflakes and mypy"
each '*.py' pyflakes3
each '*.py' mypy --strict --ignore-missing-imports

step "Include order"
.ci/include-order.sh

step "Translations"
resources/translations/update.sh --check

step "clang-tidy"
translation_units | xargs -d '\n' -n 1 -P "$(nproc)" .ci/tidy-unit.sh
each 'tests/fuzz/*.cpp' -I{} clang-tidy -p build --quiet {}
