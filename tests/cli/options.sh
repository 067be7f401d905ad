# shellcheck shell=sh
# What people type, and what they are told. usage: options.sh COMMAND BACKEND VERSION
# shellcheck source=harness.sh
. "$(dirname "$0")/harness.sh"
backend=$2
version=$3

says "portrand $version" portrand --version
says "verify" portrand --help
says "--stddev" portrand generate --help
says "--stddev" portrand help generate
says "--print" portrand verify -h
says "usage: portrand info" portrand info --help
says "backend  $backend" portrand info
says "version  $version" portrand INFO
refuses 2 "usage" portrand
refuses 2 '"genrate"' portrand genrate
refuses 2 "--colour" generate --colour
refuses 2 "--seed" generate --seed
refuses 2 '"100"' generate 100

# Random123's answer for a zero key and counter, and cuRAND's for seed 1.
same "$(generate --dist bits -n 2 | xargs)" "1713891541 3781805453" "seed 0"
same "$(generate --rng PhiloX --dist BITS --dtype U32 --format Text --seed 1 -n 2 | xargs)" \
    "3823634032 3842641596" "seed 1, in any letter case"
same "$(generate --dist bits --offset 1 -n 1)" 3781805453 "an offset"
set -- generate --rng xorwow --dist normal --dtype f64
same "$("$@" --offset 9001 -n 3)" "$("$@" -n 9004 | tail -n 3)" "an offset of values"
in_words=$("$@" --offset 9001 --dialect cuRAND)
[ "$in_words" != "$("$@" --offset 9001)" ] || failure "--dialect has no effect"
same "$(export PORTRAND_DIALECT=curand && "$@" --offset 9001)" "$in_words" "PORTRAND_DIALECT"
refuses 2 "own, curand, rocrand" generate --dialect hiprand
refuses 2 "--dialect does not apply" generate --rng keyed --dialect own
refuses 2 "cannot hold" generate --dist normal --dtype f16 --mean 1e5
same "$(portrand generate)" "$(generate --rng philox --dist uniform --dtype f32 --seed 0 -n 10)" \
    "the defaults"
for count in 1200 1.2e3 12E2 0x4B0 01200; do
    same "$(generate -n $count | grep -c .)" 1200 "-n $count"
done
same "$(generate -n 0; echo $?)" 0 "-n 0"
top=$(generate --seed 18446744073709551615)
same "$(generate --seed 0xffffffffffffffff)" "$top" "the largest seed"
[ "$(generate --seed 18446744073709551614)" != "$top" ] || failure "a seed loses its last bit"
same "$(generate --seed 1e19)" "$(generate --seed 10000000000000000000)" "a seed of 1e19"
same "$(generate --dist normal --mean -2.5 --stddev 0 -n 1)" -2.5 "a negative mean"

for bad in -1 1.5 ten 1k '' nan; do
    refuses 2 "-n is \"$bad\"" generate -n "$bad"
done
for bad in -1 18446744073709551616 1e20 9223372036854775808.4 1e-5000 1.00000000000000000000001; do
    refuses 2 "--seed is \"$bad\"" generate --seed "$bad"
done
refuses 2 "philox, xorwow" generate --rng pcg
refuses 2 "lognormal" generate --dist zipf
refuses 2 "text, raw, npy" generate --format csv
refuses 2 "cpu, gpu" generate --on tpu
refuses 2 "f32, f64, f16" generate --dist normal --dtype u8
refuses 2 "--dtype u32 does not apply" generate --rng sobol64 --dist bits --dtype u32
refuses 2 "--rate does not apply" generate --dist normal --rate 3
refuses 2 "--mean does not apply" generate --mean 3
refuses 2 "--dimensions does not apply" generate --dimensions 2
refuses 2 "--ordering" generate --ordering seeded
refuses 2 '--mean is "inf"' generate --dist normal --mean inf
refuses 2 "--dtype f64" generate --dist normal --mean 1e39
refuses 2 "deviation is -1" generate --dist normal --stddev -1 --format npy
refuses 2 "rate is 3000000000" generate --dist poisson --rate 3e9
refuses 2 "--dimensions is 0" generate --rng sobol32 --dimensions 0
refuses 2 "20000" generate --rng sobol32 --dimensions 4294967297
refuses 2 "-n counts values" generate --rng sobol32 --dimensions 3 -n 10

if [ "$backend" = cpu ]; then
    refuses 1 "backend is cpu" generate --on gpu
    refuses 1 "backend is cpu" generate --provider vendor
else
    refuses 1 "no usable GPU" env CUDA_VISIBLE_DEVICES=-1 HIP_VISIBLE_DEVICES=-1 \
        "$command" generate --on gpu
fi

# These come from the library, so they need a provider that has the generator.
for provider in portable vendor; do
    if [ $provider = portable ] || generate --provider $provider --rng sobol32 -n 0 2>"$err"; then
        set -- generate --provider $provider --rng sobol32
        refuses 2 "--seed" "$@" --seed 1
        refuses 2 "last point" "$@" -n 5e9
        refuses 2 "last point" "$@" --offset 0xffffffff -n 2
        refuses 2 "last point" "$@" --rng sobol64 --offset 0xffffffffffffffff -n 2
        says 1 "$@" --offset 0xffffffff -n 1 --dist bits
        # The last of these come from the command's second call of the library.
        set -- generate --provider $provider --rng xorwow --dist normal --format raw
        same "$("$@" --offset 7 -n 2621500 | tail -c 400 | cksum)" \
            "$("$@" -n 2621507 | tail -c 400 | cksum)" "a long $provider run from an odd offset"
    else
        echo "SKIPPED $provider Sobol: $(cat "$err")"
    fi
done
finish
