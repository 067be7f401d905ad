# shellcheck shell=sh
# portrand verify passes here, and fails on a library that errs.
# usage: verify.sh COMMAND ERRING_COMMAND
table=$(dirname "$0")/../../src/cli/fingerprints.inc
# shellcheck source=harness.sh
. "$(dirname "$0")/harness.sh"
erring=$2

says "CPU: all $(grep -c '^{' "$table") fingerprints match" portrand verify
refuses 2 "--rng" portrand verify --rng none

"$erring" verify --rng philox --on cpu >"$out"
same $? 1 "the exit code after a difference"
same "$(sed 's/ is .*//; s/ of .*//' "$out" | xargs)" \
    "CPU: philox normal f64 CPU: philox mixed calls CPU: FAILED, 2" "what differs"

same "$(portrand verify --print --rng philox)" "$(grep -v '^{' "$table"; grep '^{"philox ' "$table")" \
    "the printed table"
finish
