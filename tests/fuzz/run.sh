#!/bin/sh
# Builds the core with libFuzzer, ASan and UBSan, and runs each target for SECONDS (default 600), side by side.
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]     Needs clang, libclang-rt-dev and pkg-config.
# Logs, corpora and any input that fails are left in build/fuzz.
set -eu
cd "$(dirname "$0")/../.."
seconds=${1:-600}
[ $# -gt 0 ] && shift
[ $# -gt 0 ] || set -- TypedList Delimited Xlsx Ods ClassFile
out=build/fuzz
mkdir -p "$out"

flags='-O1 -gline-tables-only -fPIC -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
cmake -B "$out/core" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$flags"
cmake --build "$out/core" --target fairteams_core --parallel "$(nproc)"

jobs=
for target; do
    # shellcheck disable=SC2046,SC2086 # The flags are separate words.
    clang++ -std=c++20 $flags -fsanitize=fuzzer -I. $(pkg-config --cflags Qt6Core) "tests/fuzz/$target.cpp" \
        "$out/core/core/libfairteams_core.a" -lQt6Core -lzip -lxlsxwriter -o "$out/$target"
    corpus=$out/$target-corpus
    mkdir -p "$corpus"
    case $target in
    TypedList) cp tests/data/inputs/*.txt "$corpus" ;;
    Delimited) cp tests/data/*/*.csv tests/data/*/*.txt tests/data/*/*.tsv tests/data/*/*.xls "$corpus" ;;
    Xlsx) cp tests/data/*/*.xlsx "$corpus" ;;
    Ods) cp tests/data/rosters/*.ods "$corpus" ;;
    ClassFile) cp tests/data/classes/*.fairteams "$corpus" ;;
    esac
    LC_ALL=C.UTF-8 "$out/$target" -max_total_time="$seconds" -max_len=6000 -timeout=60 -print_final_stats=1 \
        -artifact_prefix="$out/$target-" "$corpus" "tests/fuzz/seeds/$target" > "$out/$target.log" 2>&1 &
    jobs="$jobs $!"
done

status=0
for job in $jobs; do
    wait "$job" || status=1
done
for target; do
    echo "$target: $(grep -E '^(Done|SUMMARY)' "$out/$target.log")"
done
exit $status
