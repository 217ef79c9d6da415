#!/bin/sh
# Builds the readers with libFuzzer, ASan and UBSan, and runs each target for SECONDS (default 600), side by side.
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]     Needs clang, libclang-rt-dev and pkg-config.
# Logs, corpora and any input that fails are left in build/fuzz.
set -eu
cd "$(dirname "$0")/../.."
seconds=${1:-600}
[ $# -gt 0 ] && shift
[ $# -gt 0 ] || set -- TypedList Delimited Xlsx Ods ClassFile
out=build/fuzz
mkdir -p "$out"

compile() {
    # shellcheck disable=SC2046 # The flags are separate words.
    clang++ -std=c++20 -O1 -gline-tables-only -fPIC -I. -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
        $(pkg-config --cflags Qt6Core) "$@"
}

printf '#include "%s"\n' core/model/*.cpp core/read/*.cpp core/read/*/*.cpp core/io/ReadFile.cpp core/edit/ApplyImport.cpp \
    core/edit/Identity.cpp core/edit/UpdateRoster.cpp core/store/DecodeClass.cpp core/store/EncodeClass.cpp \
    core/store/JsonField.cpp core/store/DecodeParts.cpp core/store/DecodeVersion1.cpp core/store/Lineage.cpp \
    core/store/StoredGames.cpp core/edit/History.cpp core/objective/*.cpp core/objective/*/*.cpp > "$out/readers.cpp"
compile -c "$out/readers.cpp" -o "$out/readers.o"

jobs=
for target; do
    compile "tests/fuzz/$target.cpp" "$out/readers.o" -lQt6Core -lzip -o "$out/$target"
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
