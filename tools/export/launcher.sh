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

# Part the engine's flags from the game's. The engine works in its own folder, so the files that
# the flags name are resolved first.
implied=--no-header engine='' previous=''
for word in "$@"; do
    shift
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
    set -- "$@" "$word"
done

CDPATH='' cd -- "$folder" || exit 1
set -f
# shellcheck disable=SC2086
exec './@PROGRAM@' $implied $engine -- "$@"
