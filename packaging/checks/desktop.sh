# shellcheck shell=bash disable=SC2154 # common.sh is read first.
# A private X display, and what a person does at it.

# Runs the calling script again on a display of its own, the size of a classroom PC's.
enter_desktop() {
    if [[ ! -v FAIRTEAMS_DESKTOP ]]; then
        "$checkout/packaging/setup.sh" desktop
        FAIRTEAMS_DESKTOP=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -noreset' "$0" "$@"
    fi
    export LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY
    openbox &>/dev/null &
    screenshots=$checkout/build-checks
    mkdir -p "$screenshots"
}

screenshot() {
    import -window root "$screenshots/$1.png"
}

# await WHAT COMMAND...: repeats the command until it succeeds.
await() {
    local try
    for ((try = 0; try < 90; ++try)); do
        "${@:2}" && return
        sleep 1
    done
    screenshot failure
    fail "Gave up waiting for $1. The screen is in $screenshots/failure.png."
}

front_title_is() {
    [[ $(xdotool getactivewindow getwindowname 2>/dev/null) =~ $1 ]]
}

# Waits until the window in front has a title that matches, and has had time to paint.
await_window() {
    await "a window titled /$1/" front_title_is "$1"
    sleep 2
}

press() {
    xdotool key --clearmodifiers --delay 200 "$@"
}

# Fills in the dialog in front and confirms it. The text is pasted, as the keyboard layout has no accents.
answer() {
    printf %s "$1" | xclip -selection clipboard &>/dev/null
    sleep 2
    press Home shift+End ctrl+v
    sleep 1
    press Return
}

# drag X Y X Y: with the steps in between that a real mouse makes.
drag() {
    local i
    xdotool mousemove "$1" "$2" sleep 0.5 mousedown 1
    for ((i = 1; i <= 20; ++i)); do
        xdotool sleep 0.1 mousemove $(($1 + ($3 - $1) * i / 20)) $(($2 + ($4 - $2) * i / 20))
    done
    xdotool sleep 0.5 mouseup 1
}
