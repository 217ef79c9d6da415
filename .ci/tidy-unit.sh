#!/usr/bin/env bash
# Usage: tidy-unit.sh FILE
# Runs clang-tidy on a unit of build/, unless it has passed before with the same tool, settings, flags and files.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"
cd "$checkout"

# The line before the unit's name in the database is its command, which names the object file.
command=$(grep -B1 -F "\"file\": \"$1\"" build/compile_commands.json | head -n 1)
folder=$(grep -B2 -F "\"file\": \"$1\"" build/compile_commands.json | sed -n 's/^ *"directory": "\(.*\)",$/\1/p')
object=$(sed -n 's/.* -o \([^ ]*\) .*/\1/p' <<<"$command")

# The compiler has listed every file that the unit reads. A generator that keeps no such list gets no shortcut.
[[ -f $folder/$object.d ]] || exec clang-tidy -p build --quiet "$1"
fingerprint=$(
    {
        clang-tidy --version
        cat .clang-tidy
        echo "$command"
        cd "$folder"
        tr -s ' \134' '\n' <"$object.d" | grep -v ':$' | xargs cat
    } | sed "s|$checkout||g" | sha256sum
)
passed=$cache/clang-tidy/${fingerprint%% *}
[[ ! -e $passed ]] || exit 0

clang-tidy -p build --quiet "$1"
mkdir -p "$cache/clang-tidy"
touch "$passed"
