/* Any box of any array, with any strides and parameters by element, holds what scalar calls on the
 * host give for each of its elements.
 *
 * usage: boxes host|device PASSES BITS   each variant PASSES times, with up to 2^BITS elements */
#include "buffer.h"
#include "support.h"

#include <portrand/portrand_info.h>
#include <portrand/portrand_runtime.h>

#include <math.h>
#include <stdio.h>

enum {
    HOST,
    TESTED,
    ARRAYS = 2
};

/* An array in memory of its own, whose strides are in any order, padded and of either sign. */
typedef struct layout {
    long long strides[PORTRAND_MAX_RANK];
    size_t first;
    size_t elements;
} layout;

typedef struct call {
    const portrandLawInfo_t *row;
    portrandLaw_t law;
    portrandShard_t shard;
    portrandKeyOptions_t options;
    bool from_counter;
    layout layouts[ARRAYS];
    portrandDataType_t types[ARRAYS];
    char *values[ARRAYS]; /* NULL for a scalar */
} call;

static const struct {
    portrandKey_t key;
    unsigned long long counter;
} origin = {{3, 4}, 5};

static bool on_device;
static unsigned long passes;
static unsigned long most_bits;
static uint64_t seed = 1;
static portrandDiscreteDistribution_t tables[2];
static buffer weight_tables[2];
static size_t good_elements;
static size_t bad_elements;

static uint64_t below(uint64_t limit)
{
    return check_random(&seed) % limit;
}

static bool makes_vectors(const call *it)
{
    return it->law.distribution == PORTRAND_DISTRIBUTION_DIRICHLET ||
           it->law.distribution == PORTRAND_DISTRIBUTION_MULTINOMIAL;
}

static portrandShard_t random_box(bool vectors)
{
    portrandShard_t box = {.rank = (unsigned)(below(2) ? 1 + below(3) : below(9))};
    box.rank += vectors && box.rank == 0;
    uint64_t room = (uint64_t)1 << (below(3) ? most_bits : below(most_bits));
    uint64_t whole_room = PORTRAND_KEY_ELEMENTS >> (most_bits + 3 * box.rank);
    for (unsigned axis = box.rank; axis-- > 0;) {
        const bool is_vector = vectors && axis == box.rank - 1;
        const uint64_t count = 1 + below(is_vector || (room > 5 && below(box.rank)) ? 5 : room);
        const uint64_t far = below(4) || is_vector ? 1 : 1 + below(whole_room);
        box.count[axis] = count;
        box.shape[axis] = below(3) ? (count + below(5)) * far : count;
        box.start[axis] = below(box.shape[axis] - count + 1);
        room = room / count + (room < count);
        whole_room /= far;
    }
    return box;
}

static layout random_layout(unsigned rank, const unsigned long long *count, bool broadcasts)
{
    layout made = {.elements = 1};
    const bool plain = below(2);
    bool placed[PORTRAND_MAX_RANK] = {false};
    for (unsigned left = rank; left > 0; --left) {
        unsigned axis = plain ? left - 1 : (unsigned)below(rank);
        while (placed[axis]) {
            axis = (axis + 1) % rank;
        }
        placed[axis] = true;
        if (broadcasts && below(3) == 0) {
            continue;
        }
        const size_t stride = made.elements + (plain && left == rank ? 0 : below(3) == 0);
        const bool backwards = !plain && below(3) == 0;
        made.strides[axis] = backwards ? -(long long)stride : (long long)stride;
        made.first += backwards ? stride * (count[axis] - 1) : 0;
        made.elements = stride * count[axis];
    }
    return made;
}

static size_t offset_in(const layout *memory, unsigned rank, const unsigned long long *at)
{
    size_t offset = memory->first;
    for (unsigned axis = 0; axis < rank; ++axis) {
        offset += (size_t)memory->strides[axis] * at[axis];
    }
    return offset;
}

static portrandLaw_t some_law(const portrandLawInfo_t *row, portrandDataType_t type,
                              uint64_t length)
{
    portrandLaw_t made = random_law(
        &(portrandKernel_t){.distribution = row->distribution, .type = type}, NULL, &seed);
    made.length = length;
    made.probability /=
        row->distribution == PORTRAND_DISTRIBUTION_MULTINOMIAL ? (double)length / 1.25 : 1;
    made.probability = fmin(made.probability, 1);
    made.rate *= type == PORTRAND_TYPE_I64 && below(4) == 0 ? 1e9 : 1;
    return made;
}

static double parameter_of(const portrandLaw_t *from, const portrandParameterInfo_t *it)
{
    const void *member = (const char *)from + it->offset;
    if (it->kind == PORTRAND_PARAMETER_BOUND) {
        return dtypes[from->type].kind == 'i' ? (double)*(const long long *)member
                                              : (double)*(const unsigned long long *)member;
    }
    return it->kind == PORTRAND_PARAMETER_COUNT ? *(const unsigned *)member
                                                : *(const double *)member;
}

/* Gives false if the member cannot hold the value. */
static bool set_parameter(portrandLaw_t *to, const portrandParameterInfo_t *it, long double value)
{
    void *member = (char *)to + it->offset;
    const bool is_signed = dtypes[to->type].kind == 'i';
    const long double least = it->kind == PORTRAND_PARAMETER_BOUND && is_signed ? -0x1p63L : 0;
    const long double end = least + (it->kind == PORTRAND_PARAMETER_BOUND ? 0x1p64L : 0x1p32L);
    if (it->kind == PORTRAND_PARAMETER_REAL || it->kind == PORTRAND_PARAMETER_VECTOR) {
        *(double *)member = (double)value;
    } else if (!(value >= least && value < end && value == floorl(value))) {
        return false;
    } else if (it->kind == PORTRAND_PARAMETER_COUNT) {
        *(unsigned *)member = (unsigned)value;
    } else {
        *(unsigned long long *)member = (unsigned long long)(value < 0 ? value + 0x1p64L : value);
    }
    return true;
}

/* It takes one of the first so many types. */
static void add_array(call *it, int i, unsigned kinds)
{
    static const portrandDataType_t types[] = {PORTRAND_TYPE_F32, PORTRAND_TYPE_F64,
                                               PORTRAND_TYPE_F64, PORTRAND_TYPE_I64};
    static const double oddities[] = {NAN, INFINITY, -INFINITY, -1,   0,    -0.0,
                                      0.5, 1,        1e-40,     1e38, 1e300};
    portrandShard_t box = it->shard;
    box.count[box.rank ? box.rank - 1 : 0] +=
        makes_vectors(it) ? it->law.length - box.count[box.rank - 1] : 0;
    it->layouts[i] = random_layout(box.rank, box.count, true);
    it->types[i] = types[below(kinds)];
    it->values[i] = check_allocate(it->layouts[i].elements, 8);
    const bool spoiled = below(2);
    for (size_t at = 0; at < it->layouts[i].elements; ++at) {
        const portrandLaw_t other = some_law(it->row, it->law.type, it->law.length);
        const double value = spoiled && below(8) == 0 ? oddities[below(COUNT_OF(oddities))]
                                                      : parameter_of(below(2) ? &other : &it->law,
                                                                     it->row->parameters[i]);
        if (it->types[i] == PORTRAND_TYPE_F32) {
            ((float *)it->values[i])[at] = (float)value;
        } else if (it->types[i] == PORTRAND_TYPE_F64) {
            ((double *)it->values[i])[at] = value;
        } else {
            ((int64_t *)it->values[i])[at] =
                fabs(value) < 0x1p63 ? (int64_t)value | (int64_t)below(2) : -1;
        }
    }
}

static bool is_accepted(portrandLaw_t what)
{
    what.table = tables[HOST];
    what.weights = (const portrandWeightTable_t *)weight_tables[HOST].data;
    return portrandKeyFill(portrandFromKey(origin.key), what, NULL, 0, 0, &on_host) ==
           PORTRAND_STATUS_SUCCESS;
}

static call random_call(const portrandLawInfo_t *row, portrandDataType_t type, unsigned array_kinds)
{
    call it = {.row = row,
               .law.distribution = row->distribution,
               .options.host = !on_device,
               .from_counter = below(4) == 0};
    do {
        it.shard = random_box(makes_vectors(&it));
        uint64_t length = 1;
        for (unsigned axis = 0; axis < it.shard.rank; ++axis) {
            length = it.shard.shape[axis] * (makes_vectors(&it) ? 1 : length);
        }
        it.law = some_law(row, type, length);
    } while (!is_accepted(it.law));
    if (below(4) == 0) {
        it.options.rounds = PORTRAND_MIN_ROUNDS + (unsigned)below(10);
        it.options.block_size = 1 + (unsigned)below(PORTRAND_MAX_BLOCK_SIZE);
    }
    for (int i = 0; array_kinds && i < ARRAYS && row->parameters[i]; ++i) {
        const portrandParameterKind_t kind = row->parameters[i]->kind;
        if ((kind <= PORTRAND_PARAMETER_BOUND || kind == PORTRAND_PARAMETER_VECTOR) &&
            (i == 0 || below(2))) {
            add_array(&it, i, array_kinds);
        }
    }
    return it;
}

static long double value_at(const call *it, int i, const unsigned long long *at)
{
    const size_t offset = offset_in(&it->layouts[i], it->shard.rank, at);
    return it->types[i] == PORTRAND_TYPE_I64 ? (long double)((const int64_t *)it->values[i])[offset]
                                             : element_value(it->types[i], it->values[i], offset);
}

static void put_bad_value(portrandDataType_t type, char *element)
{
    const size_t size = dtypes[type].size;
    const uint64_t nan = size == 8                   ? 0x7FF8000000000000
                         : size == 4                 ? 0x7FC00000
                         : type == PORTRAND_TYPE_F16 ? 0x7E00
                                                     : 0x7FC0;
    const uint64_t bits =
        dtypes[type].kind == 'f' ? nan : UINT64_MAX >> (64 - 8 * size + (dtypes[type].kind == 'i'));
    memcpy(element, &bits, size);
}

/* From a call for the whole vector alone, with packed doubles. scipy_fit.py tests such calls. */
static bool expect_of_vector(const call *it, portrandKey_t key, uint64_t index,
                             const unsigned long long *at, char *element)
{
    const unsigned last = it->shard.rank - 1;
    const unsigned long long length = it->law.length;
    double packed[ARRAYS][16];
    uint64_t vector[16];
    unsigned bad = 0;
    portrandLawArrays_t arrays = {.bad = &bad};
    unsigned long long place[PORTRAND_MAX_RANK];
    memcpy(place, at, sizeof place);
    for (int i = 0; i < ARRAYS; ++i) {
        for (place[last] = 0; it->values[i] && place[last] < length; ++place[last]) {
            packed[i][place[last]] = (double)value_at(it, i, place);
            arrays.parameters[i] = (portrandArray_t){packed[i], PORTRAND_TYPE_F64, {0, 1}};
        }
    }
    const portrandShard_t whole =
        portrandShard(2, (const unsigned long long[]){index / length + 1, length},
                      (const unsigned long long[]){index / length, 0}, NULL);
    const portrandKeyOptions_t options = {.host = 1, .rounds = it->options.rounds};
    CHECK_OK(it->values[0] ? portrandKeyFillShard(portrandFromKey(key), it->law, vector, &whole,
                                                  &arrays, &options)
                           : portrandKeyFill(portrandFromKey(key), it->law, vector,
                                             index / length * length, length, &options));
    memcpy(element, (char *)vector + index % length * dtypes[it->law.type].size,
           dtypes[it->law.type].size);
    return !bad;
}

/* Gives whether the element is good. */
static bool expect(const call *it, const unsigned long long *at, char *element)
{
    const int rounds = it->options.rounds ? (int)it->options.rounds : PORTRAND_PHILOX_ROUNDS;
    const portrandKey_t key =
        it->from_counter
            ? portrand_key_derive(origin.key, PORTRAND_KEY_USE_COUNTER, origin.counter, rounds)
            : origin.key;
    uint64_t index = 0;
    for (unsigned axis = 0; axis < it->shard.rank; ++axis) {
        index = index * it->shard.shape[axis] + it->shard.start[axis] + at[axis];
    }
    if (makes_vectors(it)) {
        return expect_of_vector(it, key, index, at, element);
    }
    portrandLaw_t scalar = it->law;
    scalar.table = tables[HOST];
    scalar.weights = (const portrandWeightTable_t *)weight_tables[HOST].data;
    bool good = true;
    for (int i = 0; i < ARRAYS; ++i) {
        good = good && (!it->values[i] ||
                        set_parameter(&scalar, it->row->parameters[i], value_at(it, i, at)));
    }
    good =
        good && portrandKeyFill(portrandFromKey(key), scalar, element, index, 1,
                                &(portrandKeyOptions_t){.host = 1, .rounds = it->options.rounds}) ==
                    PORTRAND_STATUS_SUCCESS;
    if (!good) {
        put_bad_value(it->law.type, element);
    }
    return good;
}

static bool step_on(const portrandShard_t *box, unsigned long long *at)
{
    for (unsigned axis = 0; axis < box->rank; ++axis) {
        if (++at[axis] < box->count[axis]) {
            return true;
        }
        at[axis] = 0;
    }
    return false;
}

/* Gives the flag. */
static unsigned run(call it, const layout *placed, const buffer *output)
{
    buffer flag = copy_to(on_device, &(unsigned){0}, sizeof(unsigned));
    buffer stored = copy_to(on_device, &origin, sizeof origin);
    buffer copies[ARRAYS] = {{0}};
    portrandLawArrays_t arrays = {.bad = (unsigned *)flag.data};
    for (int i = 0; i < ARRAYS; ++i) {
        if (it.values[i]) {
            const size_t size = dtypes[it.types[i]].size;
            copies[i] = copy_to(on_device, it.values[i], it.layouts[i].elements * size);
            arrays.parameters[i] = (portrandArray_t){
                .data = copies[i].data + it.layouts[i].first * size, .type = it.types[i]};
            memcpy(arrays.parameters[i].strides, it.layouts[i].strides, sizeof placed->strides);
        }
    }
    memcpy(it.shard.strides, placed->strides, sizeof placed->strides);
    it.law.table = tables[TESTED];
    it.law.weights = (const portrandWeightTable_t *)weight_tables[TESTED].data;
    const portrandKeySource_t source =
        it.from_counter ? portrandFromCounter((const portrandKey_t *)stored.data,
                                              (const unsigned long long *)stored.data + 2)
                        : portrandFromKey(origin.key);
    CHECK_OK(portrandKeyFillShard(source, it.law,
                                  output->data + placed->first * dtypes[it.law.type].size,
                                  &it.shard, &arrays, &it.options));
    unsigned raised = 0;
    buffer_read(&flag, 0, sizeof raised, &raised);
    buffer_destroy(&flag);
    buffer_destroy(&stored);
    buffer_destroy(&copies[0]);
    buffer_destroy(&copies[1]);
    return raised;
}

static void check_call(call it)
{
    const size_t size = dtypes[it.law.type].size;
    const layout placed = random_layout(it.shard.rank, it.shard.count, false);
    buffer output =
        buffer_create(placed.elements * size, below(2) ? 0 : below(4) * size, on_device);
    buffer expected = buffer_create(output.bytes, 0, false);
    bool all_good = true;
    unsigned long long at[PORTRAND_MAX_RANK] = {0};
    do {
        const bool good =
            expect(&it, at, expected.data + offset_in(&placed, it.shard.rank, at) * size);
        all_good = all_good && good;
        *(good ? &good_elements : &bad_elements) += it.values[0] != NULL;
    } while (step_on(&it.shard, at));

    CHECK_EQUAL(run(it, &placed, &output), !all_good);
    char *actual = check_allocate(placed.elements, size);
    buffer_read(&output, 0, output.bytes, actual);
    CHECK_SAME(actual, expected.data, output.bytes, 1);
    free(actual);
    free(it.values[0]);
    free(it.values[1]);
    buffer_destroy(&expected);
    buffer_destroy(&output);
}

static void random_boxes(void)
{
    for (size_t i = 0; portrandGetLawInfo(i); ++i) {
        const portrandLawInfo_t *row = portrandGetLawInfo(i);
        for (const portrandDataType_t *type = row->types; *type; ++type) {
            for (unsigned long pass = 0; pass < passes; ++pass) {
                check_context("%s %s, pass %lu", row->name, portrandGetDataTypeName(*type), pass);
                check_call(random_call(row, *type, pass % 2 ? 4 : 0));
            }
        }
    }
    CHECK(good_elements > bad_elements && bad_elements > 0);
}

/* These have kernels of their own. */
static void arrays_of_floats(void)
{
    for (size_t i = 0; portrandGetLawInfo(i); ++i) {
        const portrandLawInfo_t *row = portrandGetLawInfo(i);
        const bool by_element = row->distribution == PORTRAND_DISTRIBUTION_NORMAL ||
                                row->distribution == PORTRAND_DISTRIBUTION_GAMMA;
        for (unsigned long pass = 0; by_element && pass < 8 * passes; ++pass) {
            check_context("%s, pass %lu", row->name, pass);
            check_call(random_call(row, PORTRAND_TYPE_F32, 1));
        }
    }
}

static void check_columns(portrandLaw_t what, unsigned long long first_row,
                          unsigned long long first_column, size_t rows, size_t columns)
{
    check_context("%zu x %zu from (%llu, %llu)", rows, columns, first_row, first_column);
    const unsigned long long whole[] = {1ull << 30, 5000};
    const portrandShard_t box =
        portrandShard(2, whole, (const unsigned long long[]){first_row, first_column},
                      (const unsigned long long[]){rows, columns});
    const size_t size = dtypes[what.type].size;
    buffer output = buffer_create(size * rows * columns, 0, on_device);
    char *actual = check_allocate(output.bytes, 1);
    char *expected = check_allocate(output.bytes, 1);
    CHECK_OK(portrandKeyFillShard(portrandFromKey(origin.key), what, output.data, &box, NULL,
                                  &(portrandKeyOptions_t){.host = !on_device}));
    for (size_t row = 0; row < rows; ++row) {
        CHECK_OK(portrandKeyFill(portrandFromKey(origin.key), what, expected + row * columns * size,
                                 (first_row + row) * whole[1] + first_column, columns, &on_host));
    }
    buffer_read(&output, 0, output.bytes, actual);
    CHECK_SAME(actual, expected, output.bytes / size, size);
    free(expected);
    free(actual);
    buffer_destroy(&output);
}

/* Only a call that fills the GPU gives each thread several blocks. Their numbers pass 2^32. */
static void a_long_shard_of_columns_is_its_rows(void)
{
    check_columns(portrandNormalLaw(PORTRAND_TYPE_F32, 1, 2), 3435000, 3300, 4096, 1088);
    if (!check_is_emulated()) {
        check_columns(portrandUniformLaw(PORTRAND_TYPE_F64, 1, 2, PORTRAND_INTERVAL_OPEN), 3435000,
                      3300, 4096, 1088);
    }
}

/* The first two have a kernel of their own on NVIDIA. Each of the rest just misses it. */
static void whole_tiles_of_standard_normals(void)
{
    const portrandLaw_t standard = portrandNormalLaw(PORTRAND_TYPE_F32, 0, 1);
    check_columns(standard, 7, 12, 24, 2048);
    check_columns(standard, 9000000, 0, 8, 1024);
    check_columns(standard, 3435970, 0, 8, 1024);
    check_columns(standard, 7, 13, 8, 1024);
    check_columns(standard, 7, 12, 9, 1024);
    check_columns(standard, 7, 12, 8, 1028);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: boxes host|device PASSES BITS\n", stderr);
        return EXIT_FAILURE;
    }
    on_device = strcmp(argv[1], "host") != 0;
    passes = strtoul(argv[2], NULL, 10);
    most_bits = strtoul(argv[3], NULL, 10);
    if (on_device && !check_have_device()) {
        return check_finish();
    }
    const double weights[] = {0, 1, 1e-6, 2e-6, 0, 5, 0.25, 0};
    for (int side = HOST; side <= TESTED; ++side) {
        const bool device = side == TESTED && on_device;
        CHECK_OK((device ? portrandCreateDiscreteDistribution
                         : portrandCreateDiscreteDistributionHost)(weights, COUNT_OF(weights),
                                                                   &tables[side]));
        weight_tables[side] = tabulate(device, weights, COUNT_OF(weights), NULL);
    }
    RUN(random_boxes);
    RUN(arrays_of_floats);
    RUN(a_long_shard_of_columns_is_its_rows);
    RUN(whole_tiles_of_standard_normals);
    CHECK_OK(portrandDestroyDistributionHost(tables[HOST]));
    CHECK_OK((on_device ? portrandDestroyDistribution
                        : portrandDestroyDistributionHost)(tables[TESTED]));
    buffer_destroy(&weight_tables[HOST]);
    buffer_destroy(&weight_tables[TESTED]);
    return check_finish();
}
