# shellcheck shell=sh
# For the scripts here, whose first argument is the command. They run in an empty folder, and end
# with `finish`.
set -u
command=$1
failures=0
LC_ALL=C
export LC_ALL
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/folder" && cd "$scratch/folder" || exit
out=$scratch/out
err=$scratch/err

portrand() {
    "$command" "$@"
}

# On the CPU, which spares a machine with a GPU its start-up at each of many calls.
generate() {
    portrand generate --on cpu "$@"
}

failure() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# same ACTUAL EXPECTED WHAT
same() {
    [ "$1" = "$2" ] || failure "$3: \"$1\", not \"$2\""
}

# says WORDS COMMAND...: it succeeds, with the words in its output and no message.
says() {
    words=$1
    shift
    "$@" >"$out" 2>"$err"
    same "$?, $(cat "$err")" "0, " "$*"
    grep -qF -- "$words" "$out" || failure "$*: no \"$words\" in: $(cat "$out")"
}

# refuses STATUS WORDS COMMAND...: it fails, with the words in its message and no output.
refuses() {
    status=$1 words=$2
    shift 2
    "$@" >"$out" 2>"$err"
    same "$?, $(cat "$out")" "$status, " "$*"
    grep -qF -- "$words" "$err" || failure "$*: no \"$words\" in: $(cat "$err")"
}

finish() {
    echo "$failures failures"
    [ "$failures" -eq 0 ]
}
