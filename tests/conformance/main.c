/* The conformance suite: the contract of docs/host-api.md, through the public API alone. */
#include "generators.h"
#include "subject.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: portrand_conformance library | runtime | tables | no-gpu\n"
    "       portrand_conformance vendor|portable host|device GENERATOR [PART...]\n"
    "The parts; by default calls, restarts, shards and repeats:\n"
    "  smoke     one call\n"
    "  calls     all that one started generator can show\n"
    "  restarts  all that needs it to start again, which takes some generators seconds\n"
    "  shards    runs cut at random offsets\n"
    "  repeats   thousands of small calls, to pseudo-random generators\n"
    "  huge      counts past 2^32\n";

static const struct {
    const char *part;
    bool has_subject;
    void (*run)(void);
} topics[] = {
    {"library", false, test_names},
    {"library", false, test_construction},
    {"runtime", false, test_runtime},
    {"tables", false, test_tables},
    {"no-gpu", false, test_without_gpu},
    {"smoke", true, test_smoke},
    {"calls", true, test_refusals},
    {"calls", true, test_outputs},
    {"calls", true, test_fit},
    {"restarts", true, test_restarts},
    {"restarts", true, test_dialects},
    {"restarts", true, test_sobol},
    {"restarts", true, test_concurrency},
    {"restarts", true, test_portable_promises},
    {"shards", true, test_shards},
    {"repeats", true, test_many_mixed_calls},
    {"repeats", true, test_many_seeds},
    {"huge", true, test_huge_counts},
};

static void require_usage(bool kept)
{
    if (!kept) {
        fputs(usage, stderr);
        exit(2);
    }
}

static void run_part(const char *part, bool has_subject)
{
    bool known = false;
    for (size_t i = 0; i < COUNT_OF(topics); ++i) {
        if (topics[i].has_subject == has_subject && strcmp(topics[i].part, part) == 0) {
            topics[i].run();
            known = true;
        }
    }
    require_usage(known);
}

static bool is_second(const char *word, const char *first, const char *second)
{
    require_usage(strcmp(word, first) == 0 || strcmp(word, second) == 0);
    return strcmp(word, second) == 0;
}

static void choose_subject(const char *provider, const char *memory, const char *name)
{
    const portrandRngType_t type = generator_named(name);
    require_usage(type != PORTRAND_RNG_TEST);
    const bool portable = is_second(provider, "vendor", "portable");

    subject.on_device = is_second(memory, "host", "device");
    subject.construct = constructor_of(portable, subject.on_device);
    subject.type = type;
    subject.portable = portable || vendor_backend() == PORTRAND_BACKEND_CPU;
    subject.curand = !portable && vendor_backend() == PORTRAND_BACKEND_NVIDIA;
    subject.rocrand = !portable && vendor_backend() == PORTRAND_BACKEND_AMD;
    subject.quasi = strstr(name, "sobol") != NULL;
    subject.scrambled = strstr(name, "scrambled") != NULL;
    subject.wide = strstr(name, "sobol64") != NULL;
    subject.takes_seed = !subject.quasi || (subject.scrambled && subject.portable);
    subject.takes_offset =
        type != PORTRAND_RNG_PSEUDO_MTGP32 && type != PORTRAND_RNG_PSEUDO_MT19937;
    subject.rate_limit = subject.portable ? 2e9 : 400000;
}

static bool subject_exists(void)
{
    if (((subject.on_device || subject.rocrand) && !check_have_device()) ||
        (subject.curand && old_curand_lacks(subject.type, subject.on_device))) {
        return false;
    }
    portrandGenerator_t generator = NULL;
    const portrandStatus_t creating = subject.construct(&generator, subject.type);
    if (creating == PORTRAND_STATUS_NOT_IMPLEMENTED && subject.rocrand) {
        check_skip(portrandGetLastErrorMessage());
        return false;
    }
    return CHECK_OK(creating) && CHECK_OK(portrandDestroyGenerator(generator));
}

int main(int argc, char **argv)
{
    unsetenv("PORTRAND_PROVIDER");
    unsetenv("PORTRAND_DIALECT");
    if (argc == 2) {
        run_part(argv[1], false);
        return check_finish();
    }
    require_usage(argc >= 4);
    choose_subject(argv[1], argv[2], argv[3]);
    if (subject_exists()) {
        subject.running = create();
        if (argc == 4) {
            run_part("calls", true);
            run_part("restarts", true);
            run_part("shards", true);
            run_part("repeats", true);
        }
        for (int i = 4; i < argc; ++i) {
            run_part(argv[i], true);
        }
        destroy(subject.running);
    }
    return check_finish();
}
