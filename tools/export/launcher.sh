#!/bin/sh
# Starts the game from any folder. `--help` lists its flags.

self=$0
[ -L "$self" ] && self=$(readlink -f -- "$self")
case $self in */*) folder=${self%/*}/ ;; *) folder=. ;; esac

# The engine works in its own folder, so files that the flags name are resolved first.
engine=--no-header
previous=
for word in "$@"; do
    shift
    case $word in --*=*) set -- "$@" "${word%%=*}"; previous=${word%%=*}; word=${word#*=} ;; esac
    case $previous:$word in
        *:/*) ;;
        *:--headless) engine="$engine --fixed-fps 60" ;;  # A fixed step never waits for the clock.
        *:-h | *:--help) engine="--no-header --headless"; set -- -- --help; break ;;
        *:--*) ;;
        --stage:list) engine="$engine --headless" ;;
        --record:* | --replay:* | --report:* | --data-dir:* | --screenshot:*) word=$PWD/$word ;;
    esac
    set -- "$@" "$word"
    previous=$word
done

CDPATH='' cd -- "$folder" || exit 1
# shellcheck disable=SC2086
exec './@PROGRAM@' $engine "$@"
