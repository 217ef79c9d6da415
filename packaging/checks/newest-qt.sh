#!/usr/bin/env bash
# Builds with conda-forge's newest Qt 6 and GCC, with warnings as errors, and runs the tests. Needs micromamba.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

prefix=$cache/newest-qt
build=$checkout/build-newest-qt

command -v micromamba >/dev/null || fail "This check needs micromamba. Install it, then try again."
"$checkout/packaging/setup.sh" build test

step "Fetching the newest Qt"
[[ -d $prefix ]] && action=update || action=create
micromamba "$action" --yes --quiet --prefix "$prefix" --channel conda-forge qt6-main gxx libzip libgl-devel
# conda-forge has no libxlsxwriter, and its compiler must not see the rest of the system's headers.
ln -sf /usr/include/xlsxwriter{,.h} "$prefix/include"
ln -sf /usr/lib/*/libxlsxwriter.so "$prefix/lib"

step "Building with Qt $("$prefix/bin/qmake6" -query QT_VERSION) and GCC $("$prefix/bin/g++" -dumpversion)"
cmake -S "$checkout" -B "$build" -DFAIRTEAMS_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS=-Og -DCMAKE_CXX_COMPILER="$prefix/bin/g++" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
cmake --build "$build"

step "Running the tests"
ctest --test-dir "$build" -j2 --output-on-failure --no-tests=error
