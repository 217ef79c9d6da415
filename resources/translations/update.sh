#!/usr/bin/env bash
# Usage: update.sh [--check]
# Brings the Linguist files up to date with the source. With --check it changes nothing, and fails if a text lacks a
# translation or a translation has lost its text.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../../packaging/common.sh"
cd "$checkout"
PATH=$PATH:/usr/lib/qt6/bin

update() {
    local lupdate=(lupdate -silent -locations none -no-obsolete -I . core ui app/window)
    "${lupdate[@]}" -ts "$1"/fairteams_{de,es}.ts
    "${lupdate[@]}" -pluralonly -ts "$1"/fairteams_en.ts
}

if [[ ${1:-} != --check ]]; then
    update resources/translations
    exit
fi

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp resources/translations/*.ts "$copy"
update "$copy"
diff --unified --exclude update.sh resources/translations "$copy" ||
    fail "The translations are out of date. Run resources/translations/update.sh and translate the new texts."
! grep -B2 'type="unfinished"' resources/translations/*.ts || fail "These texts have no translation yet."
