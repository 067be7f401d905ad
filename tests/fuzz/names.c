/* The names that the library reads: kernels' and the provider's in the environment. A kernel's
 * description must survive being written and read, and a name that is read must be written again
 * letter for letter. */
#include "buffer.h"
#include "input.h"

#include <portrand/portrand_key.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    ROOM = 320
};

/* With no room after it, so that a sanitizer sees a read past the end. */
static portrandStatus_t parse(const char *name, portrandKernel_t *kernel)
{
    char *tight = strdup(name);
    const portrandStatus_t status = portrandParseKernelName(tight, kernel);
    free(tight);
    return status;
}

static void check_reading(const char *name)
{
    portrandKernel_t kernel;
    portrandKernel_t before;
    memset(&kernel, GUARD_BYTE, sizeof kernel);
    memset(&before, GUARD_BYTE, sizeof before);
    const portrandStatus_t status = parse(name, &kernel);
    if (status != PORTRAND_STATUS_SUCCESS) {
        CHECK_STATUS(status, PORTRAND_STATUS_OUT_OF_RANGE);
        CHECK_SAME(&kernel, &before, 1, sizeof kernel);
        return;
    }
    unsigned matches = 0;
    for (int form = PORTRAND_NAME_TARGET; form <= PORTRAND_NAME_ENCODED; ++form) {
        char again[ROOM];
        CHECK(portrandFormatKernelName(again, sizeof again, &kernel, (portrandNameForm_t)form) > 0);
        matches += strcmp(again, name) == 0;
    }
    CHECK_EQUAL(matches, 1);
}

static void take_word(input *from, char *word, size_t room)
{
    static const char letters[] = {'a', 'f', 'z', '0', '9', '_', '_', 'Z'};
    const size_t length = take_below(from, take_chance(from, 4) ? room + 1 : 4);
    for (size_t i = 0; i < length; ++i) {
        word[i] = TAKE_ONE_OF(from, letters);
    }
}

static portrandKernel_t take_kernel(input *from)
{
    portrandKernel_t kernel;
    CHECK_OK(portrandGetKernel(take_below(from, portrandGetKernelCount()), &kernel));
    kernel.rounds = 6 + (unsigned)take_below(from, 12);
    kernel.block_size = 1 + (unsigned)take_below(from, 1030);
    take_word(from, kernel.arch, sizeof kernel.arch);
    take_word(from, kernel.label, sizeof kernel.label);
    return kernel;
}

static void check_writing(input *from, char *name)
{
    const portrandKernel_t kernel = take_kernel(from);
    const portrandNameForm_t form = (portrandNameForm_t)take_below(from, 4);
    const int length = portrandFormatKernelName(name, ROOM, &kernel, form);
    portrandKernel_t read;
    if (length < 0 || !CHECK_EQUAL(length, strlen(name)) || !CHECK_OK(parse(name, &read))) {
        return;
    }
    CHECK(read.distribution == kernel.distribution && read.type == kernel.type &&
          read.counter == kernel.counter && read.rounds == kernel.rounds &&
          read.block_size == kernel.block_size);
    CHECK(strcmp(read.arch, form == PORTRAND_NAME_ENCODED ? kernel.arch : "") == 0);
    CHECK(strcmp(read.label, form == PORTRAND_NAME_ENCODED ? kernel.label : "") == 0);

    buffer cut = buffer_create(1 + take_below(from, (size_t)length + 1), 0, false);
    CHECK_EQUAL(portrandFormatKernelName(cut.data, cut.bytes, &kernel, form), length);
    CHECK(strlen(cut.data) == cut.bytes - 1 && memcmp(cut.data, name, cut.bytes - 1) == 0);
    buffer_destroy(&cut);
}

static void check_provider(input *from)
{
    static const char *const good[] = {"", "vendor", "Portable"};
    /* Unlike setenv(), putenv() keeps no copy of each value. */
    static char setting[ROOM] = "PORTRAND_PROVIDER=";
    char *value = strchr(setting, '=') + 1;
    const char *start = TAKE_ONE_OF(from, good);
    memcpy(value, start, strlen(start) + 1);
    take_edits(from, value, ROOM / 2);
    CHECK_EQUAL(putenv(setting), 0);
    const bool known = !*value || !strcasecmp(value, good[1]) || !strcasecmp(value, good[2]);
    portrandGenerator_t generator = NULL;
    CHECK_STATUS(portrandCreateGeneratorHost(&generator, PORTRAND_RNG_PSEUDO_DEFAULT),
                 known ? PORTRAND_STATUS_SUCCESS : PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_OK(portrandDestroyGenerator(generator));
}

void fuzz(input *from)
{
    char name[ROOM] = "";
    const size_t kind = take_below(from, 8);
    if (kind == 0) {
        check_provider(from);
        return;
    }
    if (kind == 1) {
        take_text(from, name, 256);
    } else {
        check_writing(from, name);
        take_edits(from, name, sizeof name);
    }
    check_reading(name);
}
