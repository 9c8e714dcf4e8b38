#!/bin/sh
# Starts the game from any folder. `--help` lists its flags.

self=$0
[ -L "$self" ] && self=$(readlink -f -- "$self")
case $self in */*) folder=${self%/*}/ ;; *) folder=. ;; esac

# Read --flag=value as --flag value.
for word in "$@"; do
    shift
    case $word in
        --*=*) set -- "$@" "${word%%=*}" "${word#*=}" ;;
        --) ;;
        *) set -- "$@" "$word" ;;
    esac
done

refuse() {
    printf 'count-dawn: %s\n' "$1" >&2
    exit "${2:-2}"
}

# The engine does not check its own flags' values.
check() {
    case $1:$2 in
        --audio-driver: | --audio-driver:*[!A-Za-z]*) refuse "$1: '$2' is not a driver's name" ;;
        --fixed-fps: | --fixed-fps:*[!0-9]* | --fixed-fps:0* | --fixed-fps:??????????*)
            refuse "$1: '$2' is not a whole number from 1" ;;
        --quit-after: | --quit-after:*[!0-9]* | --quit-after:??????????*)
            refuse "$1: '$2' is not a whole number" ;;
        --resolution:*[!0-9x]* | --resolution:*x*x*) ;;
        --resolution:[1-9]*x[1-9]*) return ;;
    esac
    [ "$1" != --resolution ] || refuse "$1: '$2' is not a size such as 1280x720"
}

# Part the engine's flags from the game's. The engine works in its own folder, so the files that
# the flags name are resolved first.
implied=--no-header engine='' previous='' position=0
for word in "$@"; do
    shift
    check "$previous" "$word"
    pair="$previous $word" previous=$word
    case $pair in
        *" --audio-driver" | *" --fixed-fps" | *" --quit-after" | *" --resolution" | \
        "--audio-driver "* | "--fixed-fps "* | "--quit-after "* | "--resolution "* | \
        *" --fullscreen" | *" --verbose")
            engine="$engine $word"
            continue ;;
        *" --headless") implied="$implied --headless --fixed-fps 60" ;;
        *" --screenshot") implied="$implied --audio-driver Dummy --fixed-fps 60" ;;
        *" -h" | *" --help" | "--stage list") implied="$implied --headless" ;;
        "--record "* | "--replay "* | "--report "* | "--data-dir "* | "--screenshot "*)
            case $word in '' | /* | --*) ;; *) word=$PWD/$word ;; esac ;;
    esac
    # The engine would trim this word, or turn its %20 into a space.
    case $word in
        *%20* | [[:space:]]* | *[[:space:]]) export "COUNT_DAWN_WORD_$position=$word" ;;
    esac
    position=$((position + 1))
    set -- "$@" "$word"
done
check "$previous" ''

case $implied in
    *--headless*) ;;
    *) [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] ||
        refuse 'there is no display. Use --headless, or start it in a desktop or under xvfb-run.' 1
esac

# Have glibc give a freed picture's memory back to the system.
export MALLOC_MMAP_THRESHOLD_=98304 MALLOC_TRIM_THRESHOLD_=2097152

CDPATH='' cd -- "$folder" || exit 1
set -f
# shellcheck disable=SC2086
exec './@PROGRAM@' $implied $engine -- "$@"
