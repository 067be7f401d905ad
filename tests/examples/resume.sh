#!/bin/sh
# usage: resume.sh PROGRAM
# A run that changes processes and devices ends with the same file as one that does not.
set -eu
resume=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

if ! "$resume" moved device 301 2>errors; then
    cat errors
    grep -q 'no usable GPU' errors && [ "${PORTRAND_REQUIRE_GPU:-0}" != 1 ] && exit 77
    exit 1
fi
"$resume" moved host 399
"$resume" moved device 300
"$resume" whole host 1e3 >said
cmp moved whole

# Brownian motion between walls at distance a survives with about 4/pi exp(-pi^2 t / (8 a^2)). Steps
# of deviation 0.03 give t = 0.9 and, by the usual correction, a = 1 + 0.5826 * 0.03: 0.4356.
free=$(cut -d ' ' -f 4 said)
[ "$free" -gt 4150 ]
[ "$free" -lt 4560 ]

# A damaged file is refused and kept.
echo >>moved
cp moved damaged
if "$resume" moved host 1; then
    exit 1
fi
cmp moved damaged
