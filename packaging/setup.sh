#!/usr/bin/env bash
# Usage: setup.sh [GROUP...]
# Installs the missing Debian packages of each group below, as root or through sudo. Elsewhere it names them.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

# No associative array, which the bash 3.2 of macOS lacks.
packages_of() {
    case $1 in
    build) echo g++ make cmake qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n \
        libzip-dev libxlsxwriter-dev fonts-dejavu-core ;;
    test) echo xvfb xauth xdotool openbox poppler-utils fonts-noto-core fonts-wqy-microhei ;;
    screenshots) echo fonts-noto-core fonts-wqy-microhei ;;
    lint) echo git clang-format clang-tidy shellcheck pyflakes3 mypy ;;
    compiler-cache) echo ccache ;;
    deb) echo dpkg-dev file ;;
    deb-check) echo lintian desktop-file-utils appstream ;;
    desktop) echo xvfb xauth xdotool xclip openbox imagemagick poppler-utils ;;
    root) echo debootstrap git ;;
    windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev ninja-build dpkg-dev nsis ;;
    wine) echo wine wine64 unzip fonts-liberation ;;
    icons) echo librsvg2-bin icoutils imagemagick ;;
    *) fail "There is no group '$1'. See packages_of in $0." ;;
    esac
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

packages=()
for group in "${@:-build}"; do
    list=$(packages_of "$group")
    read -ra names <<<"$list"
    packages+=("${names[@]}")
done

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt, so nothing was installed. If the next step fails, install what Debian 12 calls:"
    echo "  ${packages[*]}"
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    is_installed "$package" || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

((EUID == 0)) || command -v sudo >/dev/null ||
    fail "Some packages are missing. Run this as root, then try again: apt-get install ${missing[*]}"

step "Installing ${missing[*]}"
# One unreachable source fails the whole update, though it may have nothing to do with these packages.
as_root apt-get -qq update || echo "Some package lists could not be updated. Going on with the others."
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" ||
    fail "These packages could not be installed. Install them, then try again: ${missing[*]}"
