/* The device API as data. A script is a list of calls, and a subject runs scripts on one type of
 * state, so that the checks are written once and compile quickly. */
#ifndef PORTRAND_TESTS_DEVICE_SCRIPT_H
#define PORTRAND_TESTS_DEVICE_SCRIPT_H

#include "check.h"

#include <portrand/portable/laws/discrete.h>

#include <vector>

enum class engine {
    philox,
    xorwow,
    mrg32k3a,
    mtgp32,
    sobol32,
    scrambled_sobol32,
    sobol64,
    scrambled_sobol64
};

/* Sets of engines. */
constexpr unsigned only_philox = 0x01;
constexpr unsigned seeded = 0x07;
constexpr unsigned sobols = 0xF0;
constexpr unsigned wide_sobols = 0xC0;
constexpr unsigned scrambled_sobols = 0xA0;
constexpr unsigned not_mtgp32 = 0xF7;
constexpr unsigned not_sobol32 = 0xCF;
constexpr unsigned every_engine = 0xFF;

template <engine Engine, unsigned Set>
constexpr bool among = (Set >> static_cast<int>(Engine) & 1) != 0;

enum class output {
    none,
    bits,
    uniform,
    normal,
    log_normal,
    poisson,
    discrete
};

/* Every call, as X(name, engines that have it, output, values, whether they are floats). */
#define FUNCTION_LIST(X)                                                                           \
    X(init, not_mtgp32, none, 0, false)                                                            \
    X(skipahead, not_mtgp32, none, 0, false)                                                       \
    X(skipahead_subsequence, seeded, none, 0, false)                                               \
    X(skipahead_sequence, seeded, none, 0, false)                                                  \
    X(word, every_engine, bits, 1, false)                                                          \
    X(word4, only_philox, bits, 4, false)                                                          \
    X(long_long, not_sobol32, bits, 1, false)                                                      \
    X(uniform, every_engine, uniform, 1, true)                                                     \
    X(uniform2, only_philox, uniform, 2, true)                                                     \
    X(uniform4, only_philox, uniform, 4, true)                                                     \
    X(uniform_double, every_engine, uniform, 1, false)                                             \
    X(uniform2_double, only_philox, uniform, 2, false)                                             \
    X(uniform4_double, only_philox, uniform, 4, false)                                             \
    X(normal, every_engine, normal, 1, true)                                                       \
    X(normal2, seeded, normal, 2, true)                                                            \
    X(normal4, only_philox, normal, 4, true)                                                       \
    X(normal_double, every_engine, normal, 1, false)                                               \
    X(normal2_double, seeded, normal, 2, false)                                                    \
    X(normal4_double, only_philox, normal, 4, false)                                               \
    X(log_normal, every_engine, log_normal, 1, true)                                               \
    X(log_normal2, seeded, log_normal, 2, true)                                                    \
    X(log_normal4, only_philox, log_normal, 4, true)                                               \
    X(log_normal_double, every_engine, log_normal, 1, false)                                       \
    X(log_normal2_double, seeded, log_normal, 2, false)                                            \
    X(log_normal4_double, only_philox, log_normal, 4, false)                                       \
    X(poisson, every_engine, poisson, 1, false)                                                    \
    X(poisson4, only_philox, poisson, 4, false)                                                    \
    X(discrete, every_engine, discrete, 1, false)                                                  \
    X(discrete4, only_philox, discrete, 4, false)

enum class function {
#define AS_ENUMERATOR(name, ...) name,
    FUNCTION_LIST(AS_ENUMERATOR)
};

struct function_row {
    function id;
    const char *name;
    unsigned engines;
    output makes;
    unsigned values;
    bool single_precision;
};

constexpr function_row functions[] = {
#define AS_ROW(name, engines, makes, values, single_precision)                                     \
    {function::name, #name, engines, output::makes, values, single_precision},
    FUNCTION_LIST(AS_ROW)};

/* Vendors have a table for the second alone. */
constexpr double table_rates[] = {0, 37.5, 1e6};

struct call {
    function id = function::word;
    portrand_u64 n = 0;           /* an offset, a distance, or an index into table_rates */
    portrand_u64 seed = 0;        /* also the scramble constant, from its top bit down */
    portrand_u64 subsequence = 0; /* of init */
    double a = 0;                 /* the mean or the rate */
    double b = 1;                 /* the deviation */
};

/* Each value exactly: as an integer if it is one, and as a double. */
struct result {
    portrand_u64 integer[4];
    double real[4];
};

using script = std::vector<call>;
using results = std::vector<result>;

/* What the calls read, in the memory of whatever runs them. */
struct tables {
    portrand_u32 vectors32[32];
    portrand_u64 vectors64[64];
    portrandDiscreteDistribution_t distributions[3];
};
const tables &tables_for(bool on_gpu);

enum class api {
    portable,
    vendor,
    direct /* the vendor's own functions */
};

struct subject {
    engine kind;
    api through;
    bool on_gpu;
    /* Runs a script on the state with these bytes, and leaves the new ones. With none, the script
     * starts with init, or from seed 7 if the state is MTGP32. */
    results (*run)(const script &calls, std::vector<char> &state);

    bool is(unsigned engines) const
    {
        return (engines >> static_cast<int>(kind) & 1) != 0;
    }
};

std::vector<subject> cpu_subjects();

/* Checks these, under the topic that the command line names, and gives the exit code. */
int check_subjects(int argc, char **argv, std::vector<subject> all);

/* "cuRAND" or "rocRAND", or NULL. */
extern const char *const vendor_name;

/* Those that this run checks. */
const std::vector<subject> &subjects();

/* Names the subject in failures. */
void describe(const subject &tested, const char *detail);

/* Runs a script on a new state. */
results run(const subject &tested, const script &calls);

void run_contract_tests();
void run_equality_tests();

#endif
