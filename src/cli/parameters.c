#include "parameters.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const choices intervals = {3, {"closed-open", "open-closed", "open"}};

static const char *option_of(const portrandParameterInfo_t *it)
{
    return strcmp(it->name, "least") == 0   ? "min"
           : strcmp(it->name, "most") == 0  ? "max"
           : strcmp(it->name, "table") == 0 ? "weights"
                                            : it->name;
}

static const portrandParameterInfo_t *find(const portrandLawInfo_t *row, const char *option)
{
    const portrandParameterInfo_t *const *it = row->parameters;
    while (*it && strcmp(option_of(*it), option) != 0) {
        ++it;
    }
    return *it;
}

choices parameter_options(void)
{
    choices all = {0};
    for (size_t law = 0; portrandGetLawInfo(law); ++law) {
        for (const portrandParameterInfo_t *const *it = portrandGetLawInfo(law)->parameters; *it;
             ++it) {
            if (find_choice(option_of(*it), &all) == all.count) {
                all.names[all.count++] = option_of(*it);
            }
        }
    }
    return all;
}

/* It lasts until the next call. */
static const char *initial_text(const portrandParameterInfo_t *it)
{
    static char number[32];
    snprintf(number, sizeof number, "%g", it->initial);
    return it->kind == PORTRAND_PARAMETER_INTERVAL ? intervals.names[(int)it->initial]
           : it->kind == PORTRAND_PARAMETER_TABLE || it->kind == PORTRAND_PARAMETER_WEIGHTS
               ? "1,1"
               : number;
}

void explain_parameter(const char *name, char usage[32], char meaning[256])
{
    static const char *const placeholders[] = {
        [PORTRAND_PARAMETER_REAL] = "X",       [PORTRAND_PARAMETER_COUNT] = "N",
        [PORTRAND_PARAMETER_BOUND] = "N",      [PORTRAND_PARAMETER_INTERVAL] = "NAME",
        [PORTRAND_PARAMETER_TABLE] = "X,X...", [PORTRAND_PARAMETER_VECTOR] = "X,X",
        [PORTRAND_PARAMETER_LENGTH] = "N",     [PORTRAND_PARAMETER_WEIGHTS] = "X,X..."};
    const portrandParameterInfo_t *last = NULL;
    int used = 0;
    for (size_t law = 0; portrandGetLawInfo(law); ++law) {
        const portrandParameterInfo_t *it = find(portrandGetLawInfo(law), name);
        if (!it) {
            continue;
        }
        if (!last) {
            snprintf(usage, 32, "--%s %s", name, placeholders[it->kind]);
            used = sprintf(meaning, "the %s, for ", it->meaning);
        } else if (it->initial != last->initial) {
            used += sprintf(meaning + used, " [%s], ", initial_text(last));
        } else {
            used += sprintf(meaning + used, ", ");
        }
        used += sprintf(meaning + used, "%s", portrandGetLawInfo(law)->name);
        last = it;
    }
    if (last) {
        sprintf(meaning + used, " [%s]%s", initial_text(last),
                last->kind == PORTRAND_PARAMETER_INTERVAL ? ": closed-open, open-closed or open"
                                                          : "");
    }
}

static double read_real(const char *option, const char *text, const portrandLaw_t *law)
{
    const portrandDataType_t type = law->type;
    const bool is_bound = law->distribution == PORTRAND_DISTRIBUTION_TRUNCATED_NORMAL;
    const double value = parse_real(option, text);
    if (isinf(value) && !is_bound) {
        fail(EXIT_USAGE, "%s is \"%s\"; it must be a finite number", option, text);
    }
    if (dtypes[type].kind == 'f' && type != PORTRAND_TYPE_F64 && fabs(value) > FLT_MAX &&
        !is_bound) {
        fail(EXIT_USAGE, "%s is %s, which needs --dtype f64", option, text);
    }
    return value;
}

static unsigned long long read_bound(const char *option, const char *text, const dtype_info *type)
{
    const long double value = parse_integer(option, text);
    const long double count = ldexpl(1, 8 * (int)type->size);
    const long double least = type->kind == 'i' ? -count / 2 : 0;
    if (value < least || value >= least + count) {
        fail(EXIT_USAGE, "%s is %s; --dtype %s runs from %.0Lf to %.0Lf", option, text, type->name,
             least, least + count - 1);
    }
    return (unsigned long long)(value < 0 ? value + 0x1p64L : value);
}

static unsigned read_count(const char *option, const char *text)
{
    const uint64_t count = parse_whole(option, text);
    if (count > UINT_MAX) {
        fail(EXIT_USAGE, "%s is %s; it must be at most %u", option, text, UINT_MAX);
    }
    return (unsigned)count;
}

static void read_weights(const char *option, const char *text, producer_settings *settings)
{
    static double *weights; /* they last as long as the program */
    weights = allocate((strlen(text) / 2 + 1) * sizeof *weights);
    settings->weights = weights;
    const char *next = text;
    for (char *end = NULL; !end || *end; next = end + 1) {
        weights[settings->weight_count++] = strtod(next, &end);
        if (end == next || (*end && *end != ',')) {
            fail(EXIT_USAGE, "%s is \"%s\"; it must be numbers with commas between", option, text);
        }
    }
}

static void read_parameter(const portrandParameterInfo_t *it, const char *text, portrandLaw_t *law,
                           producer_settings *settings)
{
    char option[32];
    snprintf(option, sizeof option, "--%s", option_of(it));
    void *member = (char *)law + it->offset;
    switch (it->kind) {
    case PORTRAND_PARAMETER_REAL:
        *(double *)member = read_real(option, text, law);
        break;
    case PORTRAND_PARAMETER_COUNT:
        *(unsigned *)member = read_count(option, text);
        break;
    case PORTRAND_PARAMETER_BOUND:
        *(unsigned long long *)member = read_bound(option, text, &dtypes[law->type]);
        break;
    case PORTRAND_PARAMETER_INTERVAL:
        law->interval = (portrandInterval_t)parse_choice(option, text, intervals);
        break;
    case PORTRAND_PARAMETER_LENGTH:
        law->length = parse_whole(option, text);
        break;
    case PORTRAND_PARAMETER_VECTOR:
        if (!strchr(text, ',')) {
            *(double *)member = read_real(option, text, law);
            break;
        }
        settings->lists_vector = true;
        read_weights(option, text, settings);
        break;
    case PORTRAND_PARAMETER_TABLE:
    case PORTRAND_PARAMETER_WEIGHTS:
        read_weights(option, text, settings);
        break;
    }
}

void parse_parameters(const portrandLawInfo_t *row, const char *const *given, portrandLaw_t *law,
                      producer_settings *settings)
{
    const choices options = parameter_options();
    for (size_t i = 0; i < options.count; ++i) {
        const portrandParameterInfo_t *it = find(row, options.names[i]);
        if (given[i] && !it) {
            fail(EXIT_USAGE, "--%s does not apply to --dist %s", options.names[i], row->name);
        }
        if (given[i] && law->distribution == PORTRAND_DISTRIBUTION_UNIFORM &&
            !is_keyed(settings->rng)) {
            fail(EXIT_USAGE, "--%s does not apply to %s, which gives (0, 1]; use --rng keyed",
                 options.names[i], settings->rng->name);
        }
        if (it) {
            read_parameter(it, given[i] ? given[i] : initial_text(it), law, settings);
        }
    }
    if (settings->lists_vector) {
        if (given[find_choice("length", &options)] && law->length != settings->weight_count) {
            fail(EXIT_USAGE, "--length is %llu, but %zu values are listed", law->length,
                 settings->weight_count);
        }
        law->length = settings->weight_count;
    }
}
