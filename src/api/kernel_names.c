/* The names of the keyed kernels. A name is read by guessing its variant and formatting that again,
 * so the grammar stands in one place. */
#include "api/kernel_names.h"
#include "common/environment.h"
#include "common/laws.h"
#include "common/variants.h"

#include <stdio.h>
#include <string.h>

#define EACH_VARIANT(distribution, word, type, type_word)                                          \
    {PORTRAND_DISTRIBUTION_##distribution, PORTRAND_TYPE_##type, #word, #type_word},
static const struct variant_words {
    portrandDistribution_t distribution;
    portrandDataType_t type;
    const char *word;
    const char *type_word;
} variants[] = {ALL_VARIANTS}, named[] = {NAMED_VARIANTS};

enum {
    VARIANTS = PORTRAND_COUNT(variants),
    NAMED = PORTRAND_COUNT(named),
    CODE_DIGITS = 10,
    NAME_ROOM = 256
};

#define LOWER_CASE_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"
static const char encoded_start[] = "portrand__";

portrandStatus_t set_label(portrandKernel_t *kernel, const char *label)
{
    const size_t length = strspn(label, LOWER_CASE_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    if (label[length] || (label[0] >= '0' && label[0] <= '9') || length >= sizeof kernel->label) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the label \"%.60s\" is not a C identifier of up to %d characters", label,
                    PORTRAND_MAX_LABEL_LENGTH);
    }
    memcpy(kernel->label, label, length + 1);
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t settle_kernel(portrandKernel_t *kernel)
{
    const portrandLawInfo_t *row = NULL;
    TRY(find_law(kernel->distribution, kernel->type, &row));
    kernel->rounds = kernel->rounds ? kernel->rounds : PORTRAND_PHILOX_ROUNDS;
    kernel->block_size = kernel->block_size ? kernel->block_size : PORTRAND_DEFAULT_BLOCK_SIZE;
    if (kernel->rounds < PORTRAND_MIN_ROUNDS || kernel->rounds > PORTRAND_MAX_ROUNDS) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "%u rounds are too %s; use from %d to %d",
                    kernel->rounds, kernel->rounds < PORTRAND_MIN_ROUNDS ? "weak" : "many",
                    PORTRAND_MIN_ROUNDS, PORTRAND_MAX_ROUNDS);
    }
    if (kernel->block_size > PORTRAND_MAX_BLOCK_SIZE) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the block size is %u; it must be at most %d",
                    kernel->block_size, PORTRAND_MAX_BLOCK_SIZE);
    }
    return PORTRAND_STATUS_SUCCESS;
}

/* Gives a checked copy of a caller's description, with the defaults in place. */
static portrandStatus_t copy_kernel(const portrandKernel_t *kernel, portrandKernel_t *copy)
{
    TRY(require_pointer(kernel, "kernel"));
    TRY(check_reserved(kernel->reserved, "kernel"));
    if (!memchr(kernel->arch, 0, sizeof kernel->arch) ||
        !memchr(kernel->label, 0, sizeof kernel->label)) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "the arch or the label is not terminated");
    }
    if (kernel->arch[strspn(kernel->arch, LOWER_CASE_AND_DIGITS)]) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "the arch \"%s\" is not made of lower-case letters and digits", kernel->arch);
    }
    *copy = *kernel;
    copy->counter = kernel->counter != 0;
    TRY(set_label(copy, kernel->label));
    return settle_kernel(copy);
}

int portrandFormatKernelName(char *name, size_t size, const portrandKernel_t *kernel,
                             portrandNameForm_t form)
{
    portrandKernel_t it;
    if ((size > 0 && require_pointer(name, "name")) || copy_kernel(kernel, &it)) {
        return -1;
    }
    const struct variant_words *words = variants;
    while (words->distribution != it.distribution || words->type != it.type) {
        ++words;
    }
    const char *family = it.counter ? "philox_key_counter" : "philox_key";
    switch (form) {
    case PORTRAND_NAME_TARGET:
    case PORTRAND_NAME_ENTRY:
        return snprintf(name, size, "%s%s_%s_family_%ur_%u_%s",
                        form == PORTRAND_NAME_TARGET ? "portrand.kernel.random."
                                                     : "portrand_kernel_random_",
                        family, words->word, it.rounds, it.block_size, words->type_word);
    case PORTRAND_NAME_ENCODED:
        return snprintf(name, size, "%s%s_%s__%02x%02x%x%02x%03x%s%s%s%s", encoded_start, family,
                        words->word, (unsigned)it.distribution, (unsigned)it.type,
                        (unsigned)it.counter, it.rounds, it.block_size, it.arch[0] ? "_" : "",
                        it.arch, it.label[0] ? "__" : "", it.label);
    }
    return FAIL(-1, "there is no form of name %d", (int)form);
}

static bool has_name(const portrandKernel_t *kernel, portrandNameForm_t form, const char *name)
{
    char formatted[NAME_ROOM];
    return portrandFormatKernelName(formatted, sizeof formatted, kernel, form) > 0 &&
           strcmp(formatted, name) == 0;
}

static bool read_encoded(const char *name, portrandKernel_t *kernel)
{
    const char *code = strstr(name + strlen(encoded_start), "__");
    if (!code || strspn(code + 2, "0123456789abcdef") != CODE_DIGITS) {
        return false;
    }
    char *rest = NULL;
    const unsigned long long packed = strtoull(code + 2, &rest, 16);
    *kernel = (portrandKernel_t){.distribution = (portrandDistribution_t)(packed >> 32),
                                 .type = (portrandDataType_t)(packed >> 24 & 0xFF),
                                 .counter = (int)(packed >> 20 & 0xF),
                                 .rounds = (unsigned)(packed >> 12 & 0xFF),
                                 .block_size = (unsigned)(packed & 0xFFF)};
    const char *label = strstr(rest, "__");
    if (rest[0] && rest != label) {
        const size_t length = strcspn(rest + 1, "_");
        memcpy(kernel->arch, rest + 1, length < sizeof kernel->arch ? length : 0);
    }
    return (!label || !set_label(kernel, label + 2)) &&
           has_name(kernel, PORTRAND_NAME_ENCODED, name);
}

static bool read_spelled(const char *name, portrandKernel_t *kernel)
{
    const char *numbers = strstr(name, "_family_");
    if (!numbers) {
        return false;
    }
    char *rest = NULL;
    const unsigned rounds = (unsigned)strtoul(numbers + strlen("_family_"), &rest, 10);
    const unsigned block_size = (unsigned)strtoul(rest + strspn(rest, "r_"), NULL, 10);
    for (int i = 0; i < 2 * VARIANTS; ++i) {
        *kernel = (portrandKernel_t){.distribution = variants[i / 2].distribution,
                                     .type = variants[i / 2].type,
                                     .counter = i % 2,
                                     .rounds = rounds,
                                     .block_size = block_size};
        if (has_name(kernel, PORTRAND_NAME_TARGET, name) ||
            has_name(kernel, PORTRAND_NAME_ENTRY, name)) {
            return true;
        }
    }
    return false;
}

portrandStatus_t portrandParseKernelName(const char *name, portrandKernel_t *kernel)
{
    TRY(require_pointer(name, "name"));
    TRY(require_pointer(kernel, "kernel"));
    portrandKernel_t read;
    const bool encoded = strncmp(name, encoded_start, strlen(encoded_start)) == 0;
    if (!(encoded ? read_encoded(name, &read) : read_spelled(name, &read))) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE,
                    "\"%.160s\" is not the target, entry or encoded name of a keyed kernel", name);
    }
    *kernel = read;
    return PORTRAND_STATUS_SUCCESS;
}

size_t portrandGetKernelCount(void)
{
    return 2 * NAMED;
}

portrandStatus_t portrandGetKernel(size_t index, portrandKernel_t *kernel)
{
    TRY(require_pointer(kernel, "kernel"));
    if (index >= portrandGetKernelCount()) {
        return FAIL(PORTRAND_STATUS_OUT_OF_RANGE, "there is no kernel %zu; the last is %zu", index,
                    portrandGetKernelCount() - 1);
    }
    *kernel = (portrandKernel_t){.distribution = named[index % NAMED].distribution,
                                 .type = named[index % NAMED].type,
                                 .counter = index >= NAMED,
                                 .rounds = PORTRAND_PHILOX_ROUNDS,
                                 .block_size = PORTRAND_DEFAULT_BLOCK_SIZE};
    return PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t log_kernel(portrandKernel_t *kernel, const backend *on)
{
    if (environment_is("PORTRAND_LOG", "1")) {
        char name[NAME_ROOM] = "";
        TRY(on->architecture(kernel->arch, sizeof kernel->arch));
        (void)portrandFormatKernelName(name, sizeof name, kernel, PORTRAND_NAME_ENCODED);
        (void)fprintf(stderr, "%s\n", name);
    }
    return PORTRAND_STATUS_SUCCESS;
}
