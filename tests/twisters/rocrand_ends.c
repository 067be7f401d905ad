/* rocRAND's MT19937 on the host, at odd counts and addresses. Its first lane is the portable
 * generator's, and the rule for a call's ends is that of its kernels. */
#include "buffer.h"
#include "draw.h"
#include "twisters.h"

#include <stdlib.h>

static portrandGenerator_t vendor;

/* After the whole aligned words one more is drawn. Its first values go to the start of the output,
 * and its last, reversed, to the end. Gives how many words that takes. */
static size_t check_pieces(const uint32_t *words, portrandDataType_t type, size_t n, size_t shift)
{
    const size_t size = dtypes[type].size;
    const size_t in_word = sizeof *words / size;
    const size_t to_alignment = (in_word - shift % in_word) % in_word;
    const size_t head = n < to_alignment ? n : to_alignment;
    const size_t whole = (n - head) / in_word * in_word;
    check_context("%zu of %s, shifted by %zu", n, dtypes[type].name, shift);
    buffer output = buffer_create(n * size, shift * size, false);
    CHECK_OK(draw_from(vendor,
                       &(portrandLaw_t){.distribution = PORTRAND_DISTRIBUTION_BITS, .type = type},
                       output.data, n));
    for (size_t i = 0; i < n; ++i) {
        const size_t piece = i < head           ? whole + i
                             : i < head + whole ? i - head
                                                : whole + in_word - 1 - (i - head - whole);
        CHECK_EQUAL(element_bits(type, output.data, i), element_bits(type, words, piece));
    }
    buffer_destroy(&output);
    return whole / in_word + (whole < n);
}

static void chars_and_shorts_are_pieces_of_the_words(void)
{
    portrandGenerator_t portable = seeded(PORTRAND_RNG_PSEUDO_MT19937, false, 0);
    for (size_t call = 0; call < 12 * 4 * 2; ++call) {
        /* A row begins with eight words of the first lane. */
        uint32_t *row = next_words(portable, MT_ROW);
        const size_t taken = check_pieces(row, call % 2 ? PORTRAND_TYPE_U16 : PORTRAND_TYPE_U8,
                                          1 + call / 8, call / 2 % 4);
        CHECK_OK(portrandGenerate(vendor, row, MT_ROW - taken));
        free(row);
    }
    CHECK_OK(portrandDestroyGenerator(portable));
}

static void normals_are_near_their_mean(void)
{
    for (size_t call = 0; call < 48; ++call) {
        const portrandLaw_t what = {PORTRAND_DISTRIBUTION_NORMAL,
                                    call % 2 ? PORTRAND_TYPE_F64 : PORTRAND_TYPE_F32, .mean = 100,
                                    .stddev = 1};
        const size_t n = 1 + call / 4;
        const size_t size = dtypes[what.type].size;
        buffer output = buffer_create(n * size, call / 2 % 2 * size, false);
        CHECK_OK(draw_from(vendor, &what, output.data, n));
        for (size_t i = 0; i < n; ++i) {
            CHECK_NEAR(element_value(what.type, output.data, i), what.mean, 6);
        }
        buffer_destroy(&output);
    }
}

int main(void)
{
    if (check_have_device()) {
        const portrandStatus_t status =
            portrandCreateGeneratorHost(&vendor, PORTRAND_RNG_PSEUDO_MT19937);
        if (status == PORTRAND_STATUS_NOT_IMPLEMENTED) {
            check_skip(portrandGetLastErrorMessage());
        } else if (CHECK_OK(status)) {
            RUN(chars_and_shorts_are_pieces_of_the_words);
            RUN(normals_are_near_their_mean);
            CHECK_OK(portrandDestroyGenerator(vendor));
        }
    }
    return check_finish();
}
