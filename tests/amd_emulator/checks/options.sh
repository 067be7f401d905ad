#!/bin/sh
# usage: options.sh EMULATE PORTRAND CMAKE LIBRARY
# portrand-emulate's options, and that the check of coverage can fail.
set -eu
emulate=$1 portrand=$2 cmake=$3 library=$4
gpu=${PORTRAND_EMULATED_GPU-}
[ -n "$gpu" ] || { echo "SKIPPED: it needs portrand-emulate" && exit 77; }
counts=$(mktemp)
trap 'rm -f "$counts"' EXIT

# says PATTERN COMMAND...
says() {
    pattern=$1
    shift
    "$@" 2>&1 | grep -E "$pattern" || { echo "FAILED: $* does not say: $pattern" && exit 1; }
}

draw() {
    "$emulate" "$@" "$portrand" generate --on gpu --rng philox -n 1000 --format text
}

says "emulated $gpu" "$emulate" "$(echo "$gpu" | tr '[:lower:]' '[:upper:]')" "$portrand" info
says 'GPU 2 ' "$emulate" --devices 3 "$gpu" "$portrand" verify --on gpu --rng sobol32
says 'there is no GPU "gfx1"; there are: gfx90a' draw gfx1
says 'must be from 0' draw --devices many "$gpu"
says '^usage' draw --unknown "$gpu"
says 'out of memory' draw --fail 1 "$gpu"

draw --counts "$counts" "$gpu" > /dev/null
says '^1 [1-9][0-9]* [1-9][0-9]* [1-9][0-9]* .*counter_kernel' cat "$counts"
says 'mt19937_jump_kernel' env PORTRAND_EMULATED_COUNTS="$counts" \
    "$cmake" -DLIBRARY="$library" -P "$(dirname "$0")/coverage.cmake"
