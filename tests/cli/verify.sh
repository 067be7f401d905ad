# shellcheck shell=sh
# portrand verify passes here, and fails on a library that errs.
# usage: verify.sh COMMAND ERRING_COMMAND
table=$(dirname "$0")/../../src/cli/fingerprints.inc
# shellcheck source=harness.sh
. "$(dirname "$0")/harness.sh"
erring=$2

says "CPU: all $(grep -c '^{' "$table") fingerprints match" portrand verify
refuses 2 "--rng" portrand verify --rng none

# Any generator will do, and this one is quick.
rng=sobol64
"$erring" verify --rng "$rng" --on cpu >"$out"
same $? 1 "the exit code after a difference"
same "$(sed 's/ is .*//; s/ of .*//' "$out" | xargs)" \
    "CPU: $rng normal f64 CPU: $rng mixed calls CPU: $rng rocrand dialect CPU: FAILED, 3" "what differs"

same "$(portrand verify --print --rng "$rng")" "$(sed -n "1p; /^{\"$rng /p" "$table")" \
    "the printed table"
finish
