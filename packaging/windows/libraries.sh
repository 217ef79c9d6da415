#!/usr/bin/env bash
# Cross-builds qtbase, libzip and libxlsxwriter from Debian's source packages, which has no Windows build of them.
# Each is built once into the user's cache folder. Delete that folder to build them again.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

prefix=$cache/windows/prefix
work=$cache/windows/work

# Unpacks a source package into $work/NAME, using private package lists so that the system's apt is left alone.
fetch() {
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=/dev/null
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # apt fills in these fields itself.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$work/sources.list"
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source --download-only "$1")
    dpkg-source --no-check --extract "$work/$1"_*.dsc "$work/$1"
}

# build SOURCE-PACKAGE [CMAKE-OPTION...]
build() {
    local name=$1 notices=$prefix/notices/$1
    [[ -d $notices ]] && return
    step "Building $name for Windows"
    [[ -d $work/$name ]] || fetch "$name"
    cmake -S "$work/$name" -B "$work/$name-build" -G Ninja --toolchain "$prefix/toolchain.cmake" \
        --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=ON "${@:2}"
    cmake --build "$work/$name-build"
    cmake --install "$work/$name-build" >/dev/null
    mkdir -p "$notices"
    cp "$work/$name/debian/copyright" "$notices/copyright"
    dpkg-parsechangelog --file "$work/$name/debian/changelog" --show-field Version >"$notices/version"
}

mkdir -p "$prefix" "$work"
cp -p "$checkout/packaging/windows/toolchain.cmake" "$prefix"

# Debian strips the headers that tabletevent needs. The rest is what Fair Teams does not use.
unused=(tabletevent network sql dbus xml concurrent vulkan pkg_config gif ico direct2d1_1 mdiarea textodfwriter
    androiddeployqt qmake)
qt_options=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake"
    -DINPUT_opengl=no -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF)
for feature in "${unused[@]}"; do
    qt_options+=("-DFEATURE_$feature=OFF")
done

build qt6-base "${qt_options[@]}"
build libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD,WINDOWS_CRYPTO}=OFF
build libxlsxwriter
