#!/usr/bin/env bash
# Usage: wine.sh [core|seed|files|zip|installer|everyone|update]...
# Checks under Wine what packaging/windows/build.sh made, as a user whose name has an accent.
# Screenshots go to build-checks/.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
source "$checkout/packaging/checks/desktop.sh"
source "$checkout/packaging/checks/main-job.sh"
source "$checkout/packaging/windows/root.sh"

build=$checkout/build-windows
prefix=$cache/windows/prefix

windows_path() {
    printf 'Z:%s' "${1//\//\\}"
}

# Wine links Documents and Desktop to the home folder, so it gets a home of its own.
windows() {
    HOME=$scratch wine "$@"
}

registry() {
    windows reg query "HKCU\\Software\\$1" /s 2>/dev/null
}

check_core() {
    step "The core tests"
    in_windows_root cmake -S "$checkout" -B "$build" -DFAIRTEAMS_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    in_windows_root cmake --build "$build" --target core-tests fairteams-cli
    # Wine passes on a variable of Qt only under this prefix.
    WINEQT_FORCE_STDERR_LOGGING=1 WINEPATH="$(windows_path "$portable");$(windows_path "$prefix/bin")" \
        ctest --test-dir "$build" -j2 --tests-regex '^core\.' --output-on-failure --no-tests=error
}

check_seed() {
    step "The same teams as on Linux"
    local options
    cmake -S "$checkout" -B "$checkout/build"
    cmake --build "$checkout/build" --target fairteams-cli
    cp "$checkout/resources/examples/class.txt" "$scratch/small.txt"
    awk 'BEGIN { for (i = 1; i <= 300; ++i) printf "Player %d: %d.%d\n", i, i * i % 97, i % 10 }' >"$scratch/large.txt"
    awk 'BEGIN { print "Name,Age,Height,Friend"
        for (i = 1; i <= 90; ++i) printf "P%d,%d,%d,P%d\n", i, 20 + i * i % 41, 150 + i * i * i % 47, 1 + i * 7 % 29 }' >event.csv
    head -n 30 event.csv >class.csv
    while read -ra options; do
        options+=(--seed 1 --format json)
        "$checkout/build/bin/fairteams-cli" split "${options[@]}" >linux.json
        windows "$portable/fairteams-cli.exe" split "${options[@]}" </dev/null | tr -d '\r' >windows.json
        cmp linux.json windows.json
        echo "same: ${options[*]}"
    done <<-END
		small.txt --teams 4
		small.txt --teams 4 --mode equal --draws 20
		small.txt --teams 5 --mode random --draws 20
		small.txt --size 5 --leftover bench --balance average
		small.txt --size 4 --rounds 4
		large.txt --teams 23
		large.txt --size 6 --mode equal --rounds 5
		event.csv --teams 9 --even Age --even Height
		class.csv --teams 7 --friends Friend --even Age
		class.csv --teams 5 --rounds 3 --meet P1:P2,P3,P4 --prefer-apart P5,P6,P7 --pin P8=1,2
	END
}

check_files() {
    step "Workbooks and encodings"
    local cli=$portable/fairteams-cli.exe encoding name
    windows cmd /c echo %TEMP% | LC_ALL=C grep -aE 'J.{1,2}rgen'
    windows "$cli" split "$(windows_path "$checkout/resources/examples/class.txt")" --teams 4 --output 'Équipes.xlsx' </dev/null
    windows "$cli" split 'Équipes.xlsx' --saved </dev/null | grep -F 'Team 4'
    # Wine lacks the code page of GB18030.
    while read -r encoding name; do
        printf '%s\nAva\n' "$name" | iconv -f UTF-8 -t "$encoding" >names.txt
        windows "$cli" read names.txt --encoding "$encoding" </dev/null | grep -oF "$name"
    done <<-END
		macintosh Chloé
		Big5 陳怡君
		Shift_JIS 佐藤花子
	END
}

check_zip() {
    step "The portable zip"
    (($(stat --format %s "$zip") < 20000000)) || fail "The zip is 20 MB or more."
    main_job zip "$scratch" "$portable/data" windows_path windows "$portable/fairteams.exe"
    [[ -z $(find "$profile" -ipath '*fair*teams*') ]] || fail "The portable program wrote to the user's profile."
    ! registry QtProject | grep -ai 'cole 7B' || fail "The portable program left a folder's name in the registry."
}

check_installer() {
    step "The installer"
    local installed="$profile/Local/Programs/Fair Teams" saved key
    local shortcut="$profile/Roaming/Microsoft/Windows/Start Menu/Programs/Fair Teams.lnk"
    windows "$checkout"/dist/FairTeams-*-setup.exe /S
    [[ -f $shortcut ]] || fail "The Start menu has no entry."
    main_job installer "$scratch" "$profile/Roaming" windows_path windows "$installed/fairteams.exe"

    saved=$(find "$profile/Roaming" -name '*.fairteams')
    cp "$saved" "$scratch/Double-click.fairteams"
    # Windows merges the user's file types with the machine's, but Wine reads only the latter.
    for key in .fairteams FairTeams.Class; do
        windows reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
    done
    windows start "$(windows_path "$scratch/Double-click.fairteams")"
    await_main_window
    await "the double-clicked class" copied_teams_hold 'Michał Wiśniak'
    press ctrl+q
    HOME=$scratch wineserver --wait

    step "The uninstaller"
    registry Microsoft\\Windows\\CurrentVersion\\Uninstall\\FairTeams | grep -F UninstallString
    windows "$installed/uninstall.exe" /S
    await "the program's folder to go" test ! -e "$installed"
    HOME=$scratch wineserver --wait
    [[ ! -e $shortcut ]] || fail "The Start menu entry is still there."
    ! registry Classes\\.fairteams || fail "The file type is still registered."
    [[ -f $saved ]] || fail "The saved class is gone."
}

check_everyone() {
    step "The installer, for all users"
    local installed="$WINEPREFIX/drive_c/Program Files/Fair Teams" key='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\FairTeams'
    local shortcut="$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Fair Teams.lnk"
    rm -rf "$profile/Roaming/fairteams"
    windows "$checkout"/dist/FairTeams-*-setup.exe /S /ALLUSERS
    [[ -f $shortcut ]] || fail "The Start menu of all users has no entry."
    windows reg query "$key" | grep -F 'C:\Program Files\Fair Teams'
    main_job everyone "$scratch" "$profile/Roaming" windows_path windows "$installed/fairteams.exe"
    windows "$installed/uninstall.exe" /S
    await "the program's folder to go" test ! -e "$installed"
    HOME=$scratch wineserver --wait
    [[ ! -e $shortcut ]] || fail "The Start menu entry is still there."
    ! windows reg query "$key" &>/dev/null || fail "The program is still registered."
}

# Each name with its rating, team after team. Release 1 did not number namesakes.
copied_members() {
    copied_teams | sed -n 's/ ([0-9])//; s/^- //p' | grep .
}

# With today's Qt it needs what app/window/main.cpp sets.
old_release() {
    WINEQT_ENABLE_REGEXP_JIT=0 windows "$@"
}

# update_over VERSION COMMIT: that release has its own programs and installer, but today's libraries.
update_over() {
    step "An update over release $1"
    local old=$cache/windows/release-$1 installed="$profile/Local/Programs/Fair Teams" members program
    [[ -d $old ]] || git clone --quiet --no-checkout "$checkout" "$old"
    if [[ ! -f $old/dist/FairTeams-$1-windows-setup.exe ]]; then
        git -C "$old" checkout --quiet --force "$2"
        cp "$checkout"/packaging/windows/{pack,libraries}.sh "$old/packaging/windows"
        in_windows_root "$old/packaging/windows/pack.sh"
    fi
    rm -rf "$profile/Roaming/fairteams"
    windows "$old/dist/FairTeams-$1-windows-setup.exe" /S
    (
        # shellcheck source=/dev/null
        source "$old/packaging/checks/main-job.sh"
        main_job "release-$1" "$scratch" "$profile/Roaming" windows_path old_release "$installed/fairteams.exe"
    )
    old_release "$installed/fairteams.exe" &
    program=$!
    await_window '^Année 7B .* Fair Teams$'
    press alt+e i
    await "the teams with their ratings" copied_teams_hold 'Žofie Šimek: 9'
    members=$(copied_members)
    press ctrl+h
    quit_window "$program"

    windows "$checkout"/dist/FairTeams-*-setup.exe /S
    windows "$installed/fairteams-cli.exe" --version </dev/null | grep -F "$(version_of "$build")"
    windows "$installed/fairteams.exe" &
    program=$!
    await_window '^Année 7B .* Fair Teams$'
    screenshot "update-$1"
    await "the class of release $1" copied_teams_hold 'Žofie Šimek'
    # This shows the ratings only if the setting that hid them was kept.
    press ctrl+h alt+e i
    await "the hidden ratings to show" copied_teams_hold 'Žofie Šimek: 9'
    [[ $(copied_members) == "$members" ]] || fail "The update changed the teams."
    quit_window "$program"
    echo "The last class, its teams and ratings, and Hide ratings came through the update."
}

check_update() {
    update_over 1.0.0 42e5f4b
    update_over 1.1.0 dced994
}

enter_desktop "$@"
"$checkout/packaging/setup.sh" build wine
zip=$(echo "$checkout"/dist/FairTeams-*-portable.zip)
[[ -f $zip ]] || fail "There is nothing to check. Run packaging/windows/build.sh first."

scratch=$(mktemp -d)
export USER=Jürgen WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
cd "$scratch"
windows winecfg -v win10
# Freed memory is overwritten, so that a use of it crashes every time.
windows reg add 'HKLM\System\CurrentControlSet\Control\Session Manager' /v GlobalFlag /t REG_DWORD /d 32 /f
profile=$WINEPREFIX/drive_c/users/$USER/AppData
unzip -q "$zip" -d "$scratch/Clé USB"
portable="$scratch/Clé USB/Fair Teams"

(($# > 0)) || set -- core seed files zip installer everyone update
for check in "$@"; do
    "check_$check"
done
step "Passed under Wine: $*"
