#!/usr/bin/env bash
# In Git Bash on Windows: installs dist/'s installer, and does the main job with both programs. It leaves them installed.
# It is written for the workflow, and has not run yet.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

installed=$(cygpath "$LOCALAPPDATA")/Programs/Fair\ Teams
folder=$(mktemp -d)/École
mkdir "$folder"
cp "$checkout/tests/data/rosters/uk_class_list.xlsx" "$checkout/resources/examples/class.txt" "$folder"
cd "$folder"

# press KEYS: in the notation of SendKeys, to the window of Fair Teams.
press() {
    powershell -NoProfile -Command "\$shell = New-Object -ComObject WScript.Shell
        if (-not \$shell.AppActivate((Get-Process fairteams).Id)) { exit 1 }
        Start-Sleep 1; \$shell.SendKeys('$1'); Start-Sleep 3"
}

step "Installing"
# Git Bash would take /S for a path.
env MSYS_NO_PATHCONV=1 "$checkout"/dist/FairTeams-*-setup.exe /S

step "The command line"
"$installed/fairteams-cli.exe" split uk_class_list.xlsx --teams 2 --output Équipes.xlsx
"$installed/fairteams-cli.exe" split Équipes.xlsx --saved | grep -F 'Team 2'

step "The window"
"$installed/fairteams-cli.exe" read class.txt --save 7B.fairteams >/dev/null
"$installed/fairteams.exe" 7B.fairteams &
window=$!
sleep 10
press '^{ENTER}'
press '^+c'
powershell -NoProfile -Command Get-Clipboard | grep -F 'Team 2'
press '^q'
wait "$window"
"$installed/fairteams-cli.exe" split 7B.fairteams --saved | grep -F 'Team 2'
step "Passed on Windows"
