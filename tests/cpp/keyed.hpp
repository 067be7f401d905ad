/* The keyed calls. */
#include "support.hpp"

#include <cstdint>

namespace keyed = rng::keyed;

static_assert(std::is_trivial<keyed::key>::value && sizeof(keyed::key) == sizeof(portrandKey_t),
              "");

template <class T>
bytes c_fill(portrandKey_t key, const portrandLaw_t &law, unsigned long long first = 0)
{
    portrandKeyOptions_t options = {};
    options.host = !on_device();
    return written<T>([&](T *output) {
        CHECK_OK(portrandKeyFill(portrandFromKey(key), law, output, first, count, &options));
    });
}

template <class T, class Law>
void check_law(const Law &law, const portrandLaw_t &in_c)
{
    check_context("%s %s", portrandGetDistributionName(in_c.distribution),
                  portrandGetDataTypeName(in_c.type));
    CHECK(written<T>([&](T *output) { keyed::fill(keyed::key(3), law, output, count, where); }) ==
          c_fill<T>(portrandKey(3), in_c));
}

inline void a_fill_takes_its_type_from_the_output()
{
    using namespace keyed;
    const portrandInterval_t open = PORTRAND_INTERVAL_OPEN;
    check_law<std::uint16_t>(bits(), portrandBitsLaw(PORTRAND_TYPE_U16));
    check_law<std::int32_t>(integers(-3, 9), portrandIntegerLaw(PORTRAND_TYPE_I32, -3, 9));
    check_law<std::int64_t>(integers(-3, 9), portrandIntegerLaw(PORTRAND_TYPE_I64, -3, 9));
    check_law<std::uint64_t>(integers(1, ~0ULL), portrandUnsignedLaw(PORTRAND_TYPE_U64, 1, ~0ULL));
    check_law<portrandHalf>(uniform(2, 3, open), portrandUniformLaw(PORTRAND_TYPE_F16, 2, 3, open));
    check_law<portrandBfloat16>(normal(), portrandNormalLaw(PORTRAND_TYPE_BF16, 0, 1));
    check_law<float>(lognormal(2, 3), portrandLogNormalLaw(PORTRAND_TYPE_F32, 2, 3));
    check_law<double>(exponential(2), portrandExponentialLaw(PORTRAND_TYPE_F64, 2));
    check_law<float>(keyed::gamma(2, 3), portrandGammaLaw(PORTRAND_TYPE_F32, 2, 3));
    check_law<std::uint8_t>(bernoulli(0.25), portrandBernoulliLaw(0.25));
    check_law<unsigned>(binomial(9, 0.25), portrandBinomialLaw(9, 0.25));
    check_law<unsigned>(poisson(30), portrandPoissonLaw(30));
    check_law<float>(fisher_f(2, 3), portrandFisherFLaw(PORTRAND_TYPE_F32, 2, 3));
    check_law<double>(gumbel(2, 3), portrandGumbelLaw(PORTRAND_TYPE_F64, 2, 3));
    check_law<unsigned>(negative_binomial(2, 0.25),
                        portrandNegativeBinomialLaw(PORTRAND_TYPE_U32, 2, 0.25));
    check_law<std::int64_t>(permutation(count), portrandPermutationLaw(PORTRAND_TYPE_I64, count));
    const table die({1, 0, 2}, where);
    check_law<unsigned>(discrete(die), portrandDiscreteLaw(die.handle()));

    double unwritten = 0;
    CHECK_THROWS(keyed::fill(key(3), poisson(1), &unwritten, 1, where), PORTRAND_STATUS_TYPE_ERROR);
    std::uint64_t index = 0;
    std::int64_t number = 0;
    CHECK_THROWS(keyed::fill(key(3), integers(0, -1), &index, 1, where),
                 PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_THROWS(keyed::fill(key(3), integers(1ULL << 63, ~0ULL), &number, 1, where),
                 PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_THROWS(table({0, 0}, where), PORTRAND_STATUS_OUT_OF_RANGE);
}

inline void shards_arrays_and_choices_are_those_of_c()
{
    using namespace keyed;
    const float given[] = {2.5f, 0, 1};
    float whole[6];
    float column[2];
    unsigned bad = 0;
    fill(key(3), keyed::gamma(2.5), whole, 6, rng::memory::host);
    fill_shard(key(3), keyed::gamma(), column, shard({2, 3}, {0, 1}, {2, 1}), {{given, {0, 0}}},
               rng::memory::host);
    CHECK(column[0] == whole[1] && column[1] == whole[4]);
    fill_shard(key(3), keyed::gamma(), whole, shard({2, 3}), {{}, {given, {0, 1}}, &bad},
               rng::memory::host);
    CHECK(bad == 1 && whole[3] > 0 && !(whole[4] > 0));

    std::vector<std::uint64_t> room(portrandWeightTableSize(2) / 8);
    auto *weights = reinterpret_cast<portrandWeightTable_t *>(room.data());
    std::int64_t chosen = 0;
    tabulate(given + 1, 2, weights, nullptr, rng::memory::host);
    fill(key(3), choice(weights), &chosen, 1, rng::memory::host);
    CHECK_EQUAL(chosen, 1);
}

inline void keys_slices_and_counters_are_those_of_c()
{
    const keyed::key root(3, 4);
    const portrandLaw_t law = portrandBitsLaw(PORTRAND_TYPE_U32);
    const auto filled = [](const keyed::source &keys, unsigned long long first, std::size_t n) {
        return written<unsigned>([&](unsigned *output) {
            keyed::fill_slice(keys, keyed::bits(), output, first, n, where);
        });
    };
    CHECK(filled(root, 7, count) == c_fill<unsigned>(portrandKey_t{3, 4}, law, 7));

    const std::vector<keyed::key> children = root.split(count);
    CHECK(children[5] == root.fold_in(5) && children[5] != children[6]);
    const bytes split = written<keyed::key>(
        [&](keyed::key *output) { keyed::split(root, output, 0, count, where); });
    CHECK_SAME(split.data(), children.data(), count, sizeof root);

    struct state {
        portrandKey_t keys[2];
        unsigned long long counter;
    };
    state on_host = {{children[0], children[1]}, 5};
    state *kept = &on_host;
    buffer copy = buffer_create(sizeof on_host, 0, on_device());
    if (on_device()) {
        kept = reinterpret_cast<state *>(copy.data);
        CHECK_OK(portrandMemcpy(kept, &on_host, sizeof on_host));
    }
    const std::size_t half = count / 2;
    const auto check_second_key = [&](const keyed::source &keys, portrandKey_t expected) {
        CHECK_SAME(&filled(keys, 0, half)[half * sizeof(unsigned)],
                   c_fill<unsigned>(expected, law).data(), half, sizeof(unsigned));
    };
    check_second_key({kept->keys, 2}, children[1]);
    keyed::advance(&kept->counter, 2, where);
    check_second_key({kept->keys, 2, &kept->counter}, portrand_key_at_counter(children[1], 7));
    buffer_destroy(&copy);
}
