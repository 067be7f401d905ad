#include "parameters.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void read_real(const parameter *self, const char *text, draw *what)
{
    const double value = parse_real(self->option, text);
    if (dtypes[what->type].kind == 'f' && what->type != DTYPE_F64 && fabs(value) > FLT_MAX) {
        fail(EXIT_USAGE, "%s is %s, which needs --dtype f64", self->option, text);
    }
    memcpy((char *)what + self->member, &value, sizeof value);
}

static void read_bound(const parameter *self, const char *text, draw *what)
{
    const dtype_info *type = &dtypes[what->type];
    const long double value = parse_integer(self->option, text);
    const long double count = ldexpl(1, 8 * (int)type->size);
    const long double least = type->kind == 'i' ? -count / 2 : 0;
    if (value < least || value >= least + count) {
        fail(EXIT_USAGE, "%s is %s; --dtype %s runs from %.0Lf to %.0Lf", self->option, text,
             type->name, least, least + count - 1);
    }
    const unsigned long long bits = (unsigned long long)(value < 0 ? value + 0x1p64L : value);
    memcpy((char *)what + self->member, &bits, sizeof bits);
}

static void read_trials(const parameter *self, const char *text, draw *what)
{
    const uint64_t trials = parse_whole(self->option, text);
    if (trials > UINT_MAX) {
        fail(EXIT_USAGE, "%s is %s; it must be at most %u", self->option, text, UINT_MAX);
    }
    what->trials = (unsigned)trials;
}

static void read_interval(const parameter *self, const char *text, draw *what)
{
    static const char *const intervals[] = {[PORTRAND_INTERVAL_CLOSED_OPEN] = "closed-open",
                                            [PORTRAND_INTERVAL_OPEN_CLOSED] = "open-closed",
                                            [PORTRAND_INTERVAL_OPEN] = "open"};
    what->interval = (portrandInterval_t)parse_choice(self->option, text, CHOICES(intervals));
}

static void read_weights(const parameter *self, const char *text, draw *what)
{
    static double *weights; /* they last as long as the program */
    weights = allocate((strlen(text) / 2 + 1) * sizeof *weights);
    what->weights = weights;
    const char *next = text;
    for (char *end = NULL; !end || *end; next = end + 1) {
        weights[what->weight_count++] = strtod(next, &end);
        if (end == next || (*end && *end != ',')) {
            fail(EXIT_USAGE, "%s is \"%s\"; it must be numbers with commas between", self->option,
                 text);
        }
    }
}

#define REAL(member) read_real, offsetof(draw, member)
const parameter parameters[] = {
    {"--mean", "X", "0", "of normal, or of lognormal's logarithm", REAL(mean)},
    {"--stddev", "X", "1", "the standard deviation, likewise", REAL(stddev)},
    {"--rate", "X", "1", "the mean of poisson", REAL(rate)},
    {"--low", "X", "0", "the lower bound of keyed uniform", REAL(low)},
    {"--high", "X", "1", "its upper bound", REAL(high)},
    {"--interval", "NAME", "closed-open", "which can appear: closed-open, open-closed or open",
     read_interval, 0},
    {"--min", "N", "0", "the least integer", read_bound, offsetof(draw, min)},
    {"--max", "N", "99", "the greatest integer", read_bound, offsetof(draw, max)},
    {"--shape", "X", "1", "of gamma", REAL(shape)},
    {"--scale", "X", "1", "of gamma; the mean of exponential", REAL(scale)},
    {"--probability", "X", "0.5", "of success in bernoulli and binomial", REAL(probability)},
    {"--trials", "N", "10", "of binomial", read_trials, 0},
    {"--weights", "X,X...", "1,1", "of discrete's values 0, 1 and so on", read_weights, 0},
};

static bool takes(const dist_info *distribution, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(distribution->parameters); ++i) {
        if (distribution->parameters[i] && strcmp(distribution->parameters[i], name) == 0) {
            return true;
        }
    }
    return false;
}

void parse_parameters(draw *what, const rng_choice *rng, const char *const *given)
{
    for (size_t i = 0; i < PARAMETER_COUNT; ++i) {
        const parameter *it = &parameters[i];
        const bool taken = takes(&dists[what->dist], it->option + 2);
        if (given[i] && !taken) {
            fail(EXIT_USAGE, "%s does not apply to --dist %s", it->option, dists[what->dist].name);
        }
        if (given[i] && what->dist == DIST_UNIFORM && !is_keyed(rng)) {
            fail(EXIT_USAGE, "%s does not apply to %s, which gives (0, 1]; use --rng keyed",
                 it->option, rng->name);
        }
        if (taken) {
            it->read(it, given[i] ? given[i] : it->initial, what);
        }
    }
}
