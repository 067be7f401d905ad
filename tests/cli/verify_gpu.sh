#!/bin/sh
# usage: verify_gpu.sh PORTRAND GENERATOR
# Every GPU gives the generator's fingerprints. The AMD emulator's are all alike, so one is enough.
set -eu
export PORTRAND_EMULATED_DEVICES=1
if [ "${PORTRAND_REQUIRE_GPU-}" != 1 ] && ! "$1" generate --on gpu -n 1 --format text; then
    echo "SKIPPED: there is no GPU"
    exit 77
fi
exec "$1" verify --on gpu --rng "$2"
