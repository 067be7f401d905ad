# shellcheck shell=sh
# generate --rng keyed, portrand kernels and the log. usage: keyed.sh COMMAND
# shellcheck source=harness.sh
. "$(dirname "$0")/harness.sh"

keyed() {
    generate --rng keyed "$@"
}

# The distinct values among a thousand.
support() {
    keyed -n 1000 "$@" | sort -gu | xargs
}

# mean_is LEAST MOST OPTION...
mean_is() {
    least=$1 most=$2
    shift 2
    keyed -n 1e4 "$@" | awk "{ sum += \$1 } END { exit !(sum > $least * NR && sum < $most * NR) }" ||
        failure "the mean of $* is not from $least to $most"
}

same "$(keyed --dist bits --seed 20111115 --offset 9999 -n 1)" 1955073260 "C++26's value"
same "$(keyed --dist bits --rounds 7 -n 1)" $((0x5f6fb709)) "Random123's answer for 7 rounds"
for dist in bits uniform integer normal lognormal exponential gamma bernoulli binomial poisson \
    discrete choice Student-T beta; do
    same "$(keyed --dist $dist -n 333; keyed --dist $dist --offset 333 -n 667)" \
        "$(portrand generate --rng KEYED --dist $dist -n 1000)" "shards of $dist"
done
same "$(keyed --dist bits --dtype u8 -n 2621442 | tail -n 3)" \
    "$(keyed --dist bits --dtype u8 --offset 2621439 -n 3)" "the end of a chunk"

same "$(support --dist integer --min -2 --max 1)" "-2 -1 0 1" "integers"
same "$(support --dist integer --dtype i64 --min -0x8000000000000000 --max -9223372036854775807)" \
    "-9223372036854775808 -9223372036854775807" "the least i64"
same "$(support --dist integer --dtype u64 --min 1e19 --max 1e19)" 10000000000000000000 "a u64"
same "$(support --dtype bf16 --low 128 --high 131)" "128 129 130" "[a, b)"
same "$(support --dtype bf16 --low 128 --high 131 --interval open-closed)" "129 130 131" "(a, b]"
same "$(support --dtype bf16 --low 128 --high 131 --interval Open)" "129 130" "(a, b)"
same "$(support --dist discrete --weights '0,2.5, 0,1e0')" "1 3" "weights"
mean_is 2.85 3.15 --dist exponential --scale 3
mean_is 5.8 6.2 --dist gamma --dtype f64 --shape 3 --scale 2
mean_is 0.08 0.12 --dist bernoulli --probability 0.1
mean_is 249 251 --dist binomial --trials 1e3 --probability 0.25
mean_is 39.5 40.5 --dist poisson --rate 40
mean_is 4.9 5.1 --dist normal --dtype bf16 --mean 5 --stddev 2
same "$(keyed --dist permutation --length 5 | sort | xargs)" "0 1 2 3 4" "a whole permutation"
same "$(support --dist choice --weights 0,1e-300,0,1e-300)" "1 3" "choices"
same "$(keyed --dist multinomial --trials 7 --probabilities 0,1,0 -n 6 | xargs)" "0 7 0 0 7 0" "vectors"
same "$(keyed --dist dirichlet --alphas 2,2,2 --offset 3)" \
    "$(keyed --dist dirichlet --alphas 2 --length 3 -n 33 | tail -n 10)" "equal alphas"

refuses 2 "reach past" keyed --dist permutation --length 5 -n 6
refuses 2 "multiples of the length, 3" keyed --dist dirichlet --alphas 1,2,3 -n 10
refuses 2 "2 values are listed" keyed --dist dirichlet --alphas 1,2 --length 3
refuses 2 "--alphas must be" keyed --dist dirichlet --alphas 1,0
refuses 2 "add up to 1" keyed --dist multinomial --probabilities 0.7,0.7,0
refuses 2 "not all 0" keyed --dist choice --weights 0,0
refuses 2 "use --rng keyed" generate --dist gamma
refuses 2 "--low does not apply to philox" generate --low 1
refuses 2 "--rounds does not apply" generate --rounds 7
refuses 2 "too weak" keyed --rounds 6
refuses 2 "--provider vendor does not apply" keyed --provider vendor
refuses 2 "--ordering does not apply" keyed --ordering legacy
refuses 2 "last element" keyed --offset 0xffffffffffffff -n 2
refuses 2 "empty" keyed --low 1
refuses 2 "from 5 to 4 is empty" keyed --dist integer --min 5 --max 4
refuses 2 "u64 runs from 0" keyed --dist integer --dtype u64 --min -1
refuses 2 "to 2147483647" keyed --dist integer --max 3e9
refuses 2 "whole number" keyed --dist integer --max 1.5
refuses 2 "4294967295" keyed --dist binomial --trials 5e9
refuses 2 "shape is -1" keyed --dist gamma --shape -1
refuses 2 "weight 1 is -1" keyed --dist discrete --weights 1,-1
for bad in '' '1,' ',1' '1;2'; do
    refuses 2 "commas" keyed --dist discrete --weights "$bad"
done
refuses 2 "no bf16" keyed --dtype bf16 --format npy

says "portrand.kernel.random.philox_key_split_family_10r_256_key portrand_kernel_random" \
    portrand kernels
says "usage: portrand kernels" portrand kernels --help
says "block size    128" portrand kernels portrand_kernel_random_philox_key_bits_family_7r_128_u8
refuses 2 '"philox" is not' portrand kernels philox
refuses 2 '"one"' portrand kernels one two

logged=$(PORTRAND_LOG=1 "$command" generate --on cpu --rng keyed --dist gamma --rounds 12 2>&1 >"$out")
same "$logged" portrand__philox_key_gamma__080a00c100_cpu "the log"
same "$(portrand kernels "${logged}__my__step" | head -n 7 | xargs)" \
    "distribution gamma type f32 counter no rounds 12 block size 256 arch cpu label my__step" \
    "a decoded name"
finish
