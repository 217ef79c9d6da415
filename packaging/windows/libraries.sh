#!/usr/bin/env bash
# Cross-builds libpng, qtbase, libzip and libxlsxwriter from Debian's source packages, which has no Windows build of
# them. They are kept in the cache folder, and each is built again when Debian has a newer one or its options change.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

prefix=$cache/windows/prefix
work=$cache/windows/work

newest_version() {
    apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort --version-sort | tail -n 1
}

# A build that was broken off goes on where it was.
unpack() {
    [[ -f $work/$1 ]] && return
    rm -rf "$work"
    mkdir -p "$work"
    (cd "$work" && apt-get -qq -o APT::Sandbox::User=root source --download-only "$1")
    dpkg-source --no-check --extract "$work"/*.dsc "$work/source" >/dev/null
    touch "$work/$1"
}

# build SOURCE-PACKAGE [CMAKE-OPTION...]
build() {
    local name=$1 notices=$prefix/notices/$1 version
    version=$(newest_version "$name")
    [[ -f $notices/recipe && $(<"$notices/recipe") == "$version $*" ]] && return
    step "Building $name $version for Windows"
    mkdir -p "$notices"
    unpack "$name=$version"
    cmake -S "$work/source" -B "$work/build" -G Ninja --toolchain "$prefix/toolchain.cmake" \
        --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=ON "${@:2}"
    cmake --build "$work/build"
    cmake --install "$work/build" >/dev/null
    cp "$work/source/debian/copyright" "$notices/copyright"
    echo "$version" >"$notices/version"
    echo "$version $*" >"$notices/recipe"
}

mkdir -p "$prefix"
cp -p "$checkout/packaging/windows/toolchain.cmake" "$prefix"
sed 's/^deb /deb-src /' /etc/apt/sources.list >/etc/apt/sources.list.d/sources.list
apt-get -qq update

# Debian strips the headers that tabletevent needs. The rest is what Fair Teams does not use.
unused=(tabletevent network sql dbus xml concurrent vulkan pkg_config gif ico direct2d1_1 mdiarea textodfwriter
    androiddeployqt qmake)
# The libpng inside Qt is old, and Debian's has the security fixes.
qt_options=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake"
    -DINPUT_opengl=no -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_UNITY_BUILD=ON -DFEATURE_system_png=ON)
for feature in "${unused[@]}"; do
    qt_options+=("-DFEATURE_$feature=OFF")
done

build libpng1.6 -DPNG_{STATIC,TESTS,TOOLS}=OFF
build libzip -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD,WINDOWS_CRYPTO}=OFF
build libxlsxwriter
build qt6-base "${qt_options[@]}"
rm -rf "$work"
