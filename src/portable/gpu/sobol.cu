/* Sobol on the GPU. A dimension's run is cut into rows, which a team of threads stores at once, a
 * packet each; a block is one team, or many if the runs are short. Rows are aligned in memory, not
 * in the sequence. Their length is a power of two, so each value is the one above it xor a leap. */
#include "portable/gpu/output.cuh"
#include "portable/kernels.h"

namespace
{

constexpr unsigned threads_power = 8;
constexpr unsigned threads = 1U << threads_power;

/* For what the loop reads: nvcc would work it out again in each pass, to save a register. */
template <class Integer>
__device__ __forceinline__ Integer kept(Integer value)
{
    return Integer(portrand_opaque(uint32_t(value)));
}

/* The least power of two that reaches `count`. */
constexpr unsigned power_reaching(size_t count)
{
    unsigned power = 0;
    while (size_t{1} << power < count) {
        ++power;
    }
    return power;
}

/* A thread works in passes, each of which makes its packet in one row or a few. */
template <class Output>
struct layout {
    static constexpr bool normals = is_gaussian(Output::kind);
    static constexpr unsigned size = sizeof(typename Output::element);
    static constexpr unsigned packet_values = normals && size < 4 ? 4 : 16 / size;
    static constexpr unsigned packet_power = power_reaching(packet_values);
    static constexpr unsigned pass_rows = normals ? 2 : 1;
    static constexpr unsigned rows_power = power_reaching(pass_rows);
    static constexpr unsigned pass_values = pass_rows * packet_values;
    static constexpr unsigned batch_values = normals ? 4 : pass_values; /* made together */
    /* 0 leaves the registers to the compiler, which gives double-precision normals too few. */
    static constexpr unsigned resident_blocks = normals && size == 8 ? 4 : 0;

    /* Where memory is the limit, few rows a thread keep the stores close together. Elsewhere many
     * spread the cost of finding the first. */
    static constexpr bool cheap =
        (MAKES(Output::kind, BITS) || MAKES(Output::kind, UNIFORM)) && size >= 4;
    static constexpr unsigned most_rows = cheap ? 4 * Output::words_per_value : 32;
};

struct sobol_argument {
    sobol_job job;
    unsigned team_power;
    unsigned tile_values; /* whole rows: what one team makes */
    unsigned alignment;   /* of the rows, in values; a power of two */
};

/* A thread's points, pass after pass. */
template <class Output>
class walker
{
    using plan = layout<Output>;
    static constexpr bool wide = Output::words_per_value == 2;
    using index_type = std::conditional_t<wide, uint64_t, uint32_t>;
    /* Short values come from the top half of a 64-bit point, so the rest is dropped. */
    static constexpr unsigned dropped = wide && plan::size < 8 ? 32 : 0;
    using word = std::conditional_t<dropped == 0, index_type, uint32_t>;

    sobol_dimension dimension;
    unsigned stride;  /* points from one pass to the next */
    index_type index; /* the last before the next multiple of the stride */
    word below;       /* the half of sobol_leap() that stays the same */
    word leap;
    word points[plan::pass_values];
    int ahead[plan::pass_values]; /* all ones for points past `index`, which take the next leap */

    static __device__ __forceinline__ word used(uint64_t point)
    {
        return word(point >> dropped);
    }

  public:
    __device__ __forceinline__ walker(sobol_dimension of, uint64_t first, unsigned row_power)
        : dimension(of)
    {
        const unsigned pass_power = row_power + plan::rows_power;
        stride = kept(1U << pass_power);
        index = index_type(first) | (stride - 1);
        below = used(sobol_entry(wide, of.vectors, pass_power - 1));
        leap = used(sobol_leap(of, first, pass_power));
        word row_start = used(sobol_point(of, first));
        PORTRAND_UNROLL
        for (unsigned n = 0; n < plan::pass_values; ++n) {
            const unsigned offset =
                (n / plan::packet_values << row_power) + n % plan::packet_values;
            if (n % plan::packet_values == 0) {
                points[n] = row_start;
                row_start ^= used(sobol_leap(of, first + offset, row_power));
            } else {
                points[n] = points[n - 1] ^ used(sobol_step(of, first + offset - 1));
            }
            ahead[n] = n == 0 ? 0 : kept(offset > unsigned(index - first) ? -1 : 0);
        }
    }

    __device__ __forceinline__ void take_pass(uint32_t *words)
    {
        index += stride;
        const word next_leap = below ^ used(sobol_step(dimension, index));
        PORTRAND_UNROLL
        for (unsigned n = 0; n < plan::pass_values; ++n) {
            sobol_put_words(wide, words, n, uint64_t{points[n]} << dropped);
            points[n] ^= leap ^ ((leap ^ next_leap) & word(ahead[n]));
        }
        leap = next_leap;
    }
};

template <class Output>
__device__ __forceinline__ void make_pass(const parameters &with, const uint32_t *words,
                                          typename Output::element *values)
{
    constexpr unsigned batch_values = layout<Output>::batch_values;
    PORTRAND_UNROLL
    for (unsigned first = 0; first < layout<Output>::pass_values; first += batch_values) {
        const auto made =
            Output::template make<batch_values>(with, words + first * Output::words_per_value);
        PORTRAND_UNROLL
        for (unsigned n = 0; n < batch_values; ++n) {
            values[first + n] = made.value[n];
        }
    }
}

/* Stores a thread's packets, one in each row. */
template <unsigned PacketValues, class Element, unsigned Count>
__device__ __forceinline__ void store_whole(const Element (&values)[Count], Element *at,
                                            int row_values)
{
    PORTRAND_UNROLL
    for (unsigned first = 0; first < Count; first += PacketValues, at += row_values) {
        packet<Element, PacketValues> one;
        PORTRAND_UNROLL
        for (unsigned slot = 0; slot < PacketValues; ++slot) {
            one.value[slot] = values[first + slot];
        }
        *reinterpret_cast<packet<Element, PacketValues> *>(at) = one;
    }
}

/* The same at either end of a run. `at` is element `i`, and only 0 to `count` may be written. */
template <unsigned PacketValues, class Element, unsigned Count>
__device__ __forceinline__ void store_part(const Element (&values)[Count], Element *at,
                                           int row_values, int i, int count)
{
    PORTRAND_UNROLL
    for (unsigned n = 0; n < Count; ++n) {
        const int offset = int(n / PacketValues) * row_values + int(n % PacketValues);
        if (unsigned(i + offset) < unsigned(count)) {
            at[offset] = values[n];
        }
    }
}

template <class Output>
__global__ void RESIDENT_BOUNDS(threads, layout<Output>::resident_blocks)
    sobol_kernel(const sobol_argument argument)
{
    using plan = layout<Output>;
    using element = typename Output::element;
    const sobol_job &job = argument.job;
    const unsigned dimension = (blockIdx.y * threads + threadIdx.x) >> argument.team_power;
    const unsigned member = threadIdx.x & ((1U << argument.team_power) - 1);
    element *const elements = static_cast<element *>(job.fill.output) + dimension * job.points;

    /* The first row starts `lead` values before the run. */
    const unsigned lead =
        unsigned(reinterpret_cast<uintptr_t>(elements)) / plan::size & (argument.alignment - 1);
    const unsigned skipped = blockIdx.x == 0 ? lead : 0;
    const size_t begin = size_t{blockIdx.x} * argument.tile_values - (lead - skipped);
    if (dimension >= job.table.dimensions || begin >= job.points) {
        return;
    }
    const int count = kept(int(least(argument.tile_values - skipped, job.points - begin)));
    const unsigned row_power = argument.team_power + plan::packet_power;
    const int row_values = kept(1 << row_power);
    const int stride = int{plan::pass_rows} * row_values;
    const int reach = stride - row_values + int{plan::packet_values}; /* of a thread's pass */
    const unsigned whole_end = kept(count < reach ? 0 : unsigned(count - reach + 1));

    int i = int(member * plan::packet_values - skipped);
    walker<Output> walk(sobol_dimension_of(Output::words_per_value == 2, &job.table, dimension),
                        job.first_point + begin + uint64_t(i), row_power);
    for (element *at = elements + begin + i; i < count; i += stride, at += stride) {
        uint32_t words[plan::pass_values * Output::words_per_value];
        element values[plan::pass_values];
        walk.take_pass(words);
        make_pass<Output>(job.fill.parameters, words, values);
        if (unsigned(i) < whole_end) {
            store_whole<plan::packet_values>(values, at, row_values);
        } else {
            store_part<plan::packet_values>(values, at, row_values, i, count);
        }
    }
}

template <class Output>
portrandStatus_t launch_output(const sobol_job &job, portrandStream_t stream)
{
    using plan = layout<Output>;
    constexpr size_t busy_threads = 65536; /* a small call spreads over this many */
    constexpr size_t least_team = 8;       /* for a store to fill a cache line */
    constexpr size_t line_bytes = 128;
    constexpr size_t most_tiles = size_t{1} << (31 - threads_power);

    const size_t packets = divide_up(job.points, plan::packet_values);
    const size_t wanted_rows = greatest(
        plan::pass_rows, least(packets * job.table.dimensions / busy_threads, plan::most_rows));
    const unsigned team_power = power_reaching(
        least(threads, greatest(divide_up(packets, wanted_rows), least(packets, least_team))));
    const size_t row_values = size_t{plan::packet_values} << team_power;
    const size_t alignment = least(row_values, line_bytes / plan::size);
    const size_t passes = divide_up(job.points + alignment - 1, row_values * plan::pass_rows);
    const size_t tiles = least(divide_up(packets, wanted_rows << team_power), most_tiles);
    const size_t tile_values = divide_up(passes, tiles) * plan::pass_rows * row_values;

    const sobol_argument argument = {job, team_power, unsigned(tile_values), unsigned(alignment)};
    const launch_shape shape = {unsigned(divide_up(job.points + alignment - 1, tile_values)),
                                unsigned(divide_up(job.table.dimensions << team_power, threads)),
                                threads};
    return launch(sobol_kernel<Output>, shape, argument, stream);
}

} // namespace

portrandStatus_t launch_sobol(const sobol_job *job, portrandStream_t stream)
{
    const auto launcher = [&](auto kind) { return launch_output<decltype(kind)>(*job, stream); };
    return job->table.wide ? with_output<SOBOL64_WORDS>(job->fill.recipe, launcher)
                           : with_output<SINGLE_WORDS>(job->fill.recipe, launcher);
}
