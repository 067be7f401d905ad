/* portrand verify: compares this machine's portable numbers with the published fingerprints. */
#include "fingerprints.h"

#include <portrand/portrand_runtime.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The generators to go through. */
typedef struct selection {
    size_t first, end;
} selection;

static void print_help(void)
{
    puts("usage: portrand verify [OPTION...]\n\n"
         "Checks that the CPU and every GPU give the published portable numbers, bit for bit.\n"
         "Exits with 1 on a difference.\n\n"
         "  --rng NAME    only this generator\n"
         "  --on cpu|gpu  only the CPU, or only the GPUs\n"
         "  --print       print the fingerprints of the CPU (or with --on gpu, the first GPU) as "
         "the\n"
         "                rows of the published table, and compare nothing");
}

static const fingerprint *find(const fingerprints *list, const char *name)
{
    for (size_t i = 0; i < list->count; ++i) {
        if (strcmp(list->rows[i].name, name) == 0) {
            return &list->rows[i];
        }
    }
    return NULL;
}

static size_t report_differences(const char *place, const fingerprints *computed,
                                 const fingerprints *published)
{
    size_t differences = 0;
    for (size_t i = 0; i < published->count; ++i) {
        const fingerprint *expected = &published->rows[i];
        const fingerprint *actual = find(computed, expected->name);
        if (!actual) {
            printf("%s: %s cannot be made\n", place, expected->name);
        } else if (actual->hash != expected->hash) {
            printf("%s: %s is %016" PRIx64 ", not %016" PRIx64 "\n", place, expected->name,
                   actual->hash, expected->hash);
        }
        differences += !actual || actual->hash != expected->hash;
    }
    for (size_t i = 0; i < computed->count; ++i) {
        if (!find(published, computed->rows[i].name)) {
            printf("%s: %s has no published fingerprint\n", place, computed->rows[i].name);
            ++differences;
        }
    }
    return differences;
}

static bool verify_place(const char *place, bool on_gpu, selection chosen)
{
    fingerprints computed;
    fingerprints published;
    size_t total = 0;
    size_t differences = 0;
    for (size_t rng = chosen.first; rng < chosen.end; ++rng) {
        compute_fingerprints(&computed, rng_at(rng), on_gpu);
        published_fingerprints(&published, rng_at(rng));
        differences += report_differences(place, &computed, &published);
        total += published.count;
    }
    if (differences > 0) {
        printf("%s: FAILED, %zu of %zu fingerprints differ\n", place, differences, total);
    } else if (total == 0) {
        printf("%s: FAILED, there is no fingerprint to check\n", place);
    } else {
        printf("%s: all %zu fingerprints match\n", place, total);
    }
    fflush(stdout);
    return differences == 0 && total > 0;
}

static bool verify_gpu(int gpu, selection chosen)
{
    char name[128];
    char place[sizeof name + 32];
    must(portrandSetDevice(gpu), NULL);
    must(portrandGetDeviceName(gpu, name, sizeof name), NULL);
    snprintf(place, sizeof place, "GPU %d (%s)", gpu, name);
    return verify_place(place, true, chosen);
}

static void print_table(bool on_gpu, selection chosen)
{
    puts("/* The published fingerprints, as `portrand verify --print` writes them. */");
    fingerprints computed;
    for (size_t rng = chosen.first; rng < chosen.end; ++rng) {
        compute_fingerprints(&computed, rng_at(rng), on_gpu);
        for (size_t i = 0; i < computed.count; ++i) {
            printf("{\"%s\", 0x%016" PRIx64 "},\n", computed.rows[i].name, computed.rows[i].hash);
        }
    }
}

static int run(int argc, char **argv)
{
    static const struct option options[] = {{"rng", required_argument, NULL, 'r'},
                                            {"on", required_argument, NULL, 'o'},
                                            {"print", no_argument, NULL, 'p'},
                                            HELP_OPTION,
                                            {0}};
    selection chosen = {0, rng_choices().count};
    const char *on = NULL;
    bool print = false;
    for (int option = 0; (option = next_option(&verify_command, argc, argv, "h", options)) != -1;) {
        if (option == 'r') {
            chosen.first = parse_choice("--rng", optarg, rng_choices());
            chosen.end = chosen.first + 1;
        } else if (option == 'o') {
            on = optarg;
        } else {
            print = true;
        }
    }
    const bool only_gpus = on && parse_on_gpu(on);
    if (print) {
        print_table(only_gpus, chosen);
        return EXIT_SUCCESS;
    }

    bool same = only_gpus || verify_place("CPU", false, chosen);
    const int gpus = on && !only_gpus ? 0 : gpu_count();
    for (int gpu = 0; gpu < gpus; ++gpu) {
        same = verify_gpu(gpu, chosen) && same;
    }
    if (!on && gpus == 0) {
        puts("No GPU was checked: this build finds none.");
    }
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command verify_command = {"verify", "check this machine against the published fingerprints",
                                print_help, run};
