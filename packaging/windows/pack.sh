#!/usr/bin/env bash
# Cross-builds the programs, and packs the zip and the installer. build.sh runs this in its Debian 13 root.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

here=$checkout/packaging/windows
prefix=$cache/windows/prefix
build=$checkout/build-windows
files="$build/package/Fair Teams"

add_libraries() {
    local name
    cp "$prefix"/bin/{Qt6{Core,Gui,Widgets,PrintSupport},libpng16,libzip,libxlsxwriter}.dll "$files"
    install -D -t "$files/platforms" "$prefix/plugins/platforms/qwindows.dll"
    install -D -t "$files/imageformats" "$prefix/plugins/imageformats/qjpeg.dll"
    for name in zlib1 libwinpthread-1 libstdc++-6 libgcc_s_seh-1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name="$name.dll")" "$files"
    done
    find "$files" -name '*.dll' -exec x86_64-w64-mingw32-strip {} +
}

add_notices() {
    local licences=$files/licences folder name
    mkdir "$licences"
    cp "$checkout/LICENSE" "$files/LICENSE.txt"
    cp "$here/notices.txt" "$files/NOTICES.txt"
    for folder in "$prefix"/notices/*; do
        cp "$folder/copyright" "$licences/${folder##*/}.txt"
        echo "    ${folder##*/} $(<"$folder/version")" >>"$files/NOTICES.txt"
    done
    for name in qt6-translations-l10n libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base; do
        cp "/usr/share/doc/$name/copyright" "$licences/$name.txt"
    done
    # Debian's notices only point to the texts of these.
    for name in LGPL-3 LGPL-2.1 GPL-3 GPL-2 Apache-2.0 MPL-2.0 CC0-1.0; do
        cp "/usr/share/common-licenses/$name" "$licences/$name.txt"
    done
}

make_installer() {
    # shellcheck disable=SC2016 # $INSTDIR is the installer's variable.
    find "$files" -depth -mindepth 1 -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\134' >"$build/package/removals.nsh"
    makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DICONS=$checkout/resources/icons" "-DFILES=$files" \
        "-DREMOVALS=$build/package/removals.nsh" "-DOUTPUT=$1" "$here/installer.nsi"
}

make_zip() {
    cp "$here/portable.txt" "$files"
    cmake -E chdir "$build/package" cmake -E tar cf "$1" --format=zip "Fair Teams"
}

"$checkout/packaging/setup.sh" build windows
"$here/libraries.sh"

step "Building Fair Teams for Windows"
cmake -S "$checkout" -B "$build" -G Ninja --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake"
cmake --build "$build" --target fairteams fairteams-cli
version=$(version_of "$build")

step "Packing the installer and the zip"
rm -rf "$build/package" "$checkout"/dist/FairTeams-*-windows-*
mkdir -p "$checkout/dist"
cmake --install "$build" --prefix "$files" --strip
add_libraries
add_notices
make_installer "$checkout/dist/FairTeams-$version-windows-setup.exe"
make_zip "$checkout/dist/FairTeams-$version-windows-portable.zip"
ls -lh "$checkout"/dist/FairTeams-*
