# shellcheck shell=bash disable=SC2154 # common.sh and desktop.sh are read first.
# What a teacher does in the window, whichever package it came from.

await_main_window() {
    await_window 'Fair Teams$'
}

# The clipboard is emptied first, so that an earlier copy cannot pass for this one.
copied_teams() {
    xclip -selection clipboard </dev/null &>/dev/null
    sleep 2
    press ctrl+shift+c
    sleep 2
    timeout 10 xclip -out -selection clipboard 2>/dev/null | tr -d '\r' | grep .
}

copied_teams_hold() {
    local teams name
    teams=$(copied_teams) || return
    for name in "$@"; do
        [[ $teams == *"$name"* ]] || return
    done
}

copied_teams_differ_from() {
    local teams
    teams=$(copied_teams) && [[ $teams != "$1" ]]
}

# import_table PATH [KEY...]: the keys are pressed in the preview.
import_table() {
    press ctrl+o
    await_window '^Open$'
    answer "$1"
    await_window '^Import '
    screenshot "$label-import-${1##*.}"
    press "${@:2}" Return
    await_main_window
}

drag_to_other_team() {
    local before
    # Two people in the lists share a name, and only their ratings would show that they were swapped.
    press alt+e i
    await "the teams with their ratings" copied_teams_hold 'Žofie Šimek: 9'
    before=$(copied_teams)
    drag 560 345 1040 345
    await "the drag to change the teams" copied_teams_differ_from "$before"
    press alt+e i
}

quit_window() {
    press ctrl+q
    await "the program to end" test ! -e "/proc/$1"
    wait "$1"
}

# main_job LABEL HOME DATA PATH-FUNCTION COMMAND...
# The files go below HOME, and the class must arrive below DATA. PATH-FUNCTION gives a path as the program sees it.
main_job() {
    local label=$1 folder="$2/École 7B" data=$3 seen_as=$4 program teams name
    local names=('Jörg Großkämper' 'Žofie Šimek' "Chloé d’Orbœuf" 'Michał Wiśniak')
    shift 4
    rm -rf "$folder"
    mkdir "$folder"
    cp "$checkout"/tests/data/rosters/{excel_german_1252.csv,uk_class_list.xlsx} "$folder"

    step "The main job in the window ($label)"
    "$@" &
    program=$!
    await_main_window
    screenshot "$label-start"
    import_table "$("$seen_as" "$folder/excel_german_1252.csv")"
    import_table "$("$seen_as" "$folder/uk_class_list.xlsx")" alt+a
    press ctrl+Return
    await "teams with the people of both files" copied_teams_hold "${names[@]}" '雨桐 张'
    drag_to_other_team
    teams=$(copied_teams)

    press ctrl+s
    await_window '^Save class$'
    answer 'Année 7B'
    await_window '^Année 7B .* Fair Teams$'
    screenshot "$label-teams"

    press ctrl+shift+p
    await_window '^Export$'
    answer "$("$seen_as" "$folder/Équipes.pdf")"
    await "the PDF" test -s "$folder/Équipes.pdf"
    cp "$folder/Équipes.pdf" "$screenshots/$label.pdf"
    for name in "${names[@]}"; do
        [[ $(pdftotext "$folder/Équipes.pdf" -) == *"$name"* ]] || fail "The PDF lacks $name."
    done
    # Wine does not hand the focus back after its file dialog.
    xdotool mousemove 900 650 click 1
    await_main_window
    quit_window "$program"
    [[ -n $(find "$data" -name 'Année 7B*.fairteams') ]] || fail "The class was not saved below $data."

    "$@" &
    program=$!
    await_window '^Année 7B .* Fair Teams$'
    await "the same teams after a new start" copied_teams_hold "$teams"
    quit_window "$program"
    echo "Imported, drew, dragged, saved, wrote a PDF and reopened the class."
}
