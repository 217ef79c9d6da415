#!/usr/bin/env bash
# Checks the package that packaging/linux/build.sh last left in dist/: its metadata, and its programs, unpacked.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

"$checkout/packaging/setup.sh" deb-check test
version=$(version_of "$checkout/build")
deb=$(find "$checkout/dist" -name "fairteams_$version*.deb" -printf '%T@ %p\n' | sort -n | sed -n '$s/^[^ ]* //p')
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
dpkg-deb --extract "$deb" "$unpacked"
cd "$unpacked/usr"

step "Checking the package's metadata"
lintian --allow-root --fail-on error "$deb"
desktop-file-validate share/applications/fairteams.desktop
appstreamcli validate --no-net share/metainfo/*.xml

manual=$(zcat share/man/man1/fairteams-cli.1.gz | tr -d '\134')
options=$(bin/fairteams-cli --help | grep -oP '^ +(-\w, )?\K--[a-z-]+')
for option in $options; do
    grep -qw -e "$option" <<<"$manual" || fail "The manual page of fairteams-cli lacks $option."
done

step "Running the unpacked programs"
export XDG_DATA_HOME=$unpacked/data XDG_CONFIG_HOME=$unpacked/config LC_ALL=C.UTF-8
for program in fairteams fairteams-cli; do
    QT_QPA_PLATFORM=offscreen "bin/$program" --version | grep -F "$version" || fail "$program is not version $version."
done
bin/fairteams-cli split "$checkout/tests/data/rosters/uk_class_list.xlsx" --teams 2
