/* Sobol on the GPU. A dimension's run is cut into rows, which a team of threads stores at once, a
 * packet each; a block is one team, or many if the runs are short. Rows are aligned in memory, not
 * in the sequence. Their length is a power of two, so each value is the one above it xor a leap. */
#include "portable/arithmetic.h"
#include "portable/gpu/kernels.h"
#include "portable/gpu/output.cuh"

namespace
{

constexpr unsigned threads_power = 8;
constexpr unsigned threads = 1U << threads_power;

/* The least power of two that reaches `count`. */
constexpr unsigned power_reaching(size_t count)
{
    unsigned power = 0;
    while (size_t{1} << power < count) {
        ++power;
    }
    return power;
}

template <class Output>
struct layout {
    static constexpr bool costly = Output::law == NORMAL || Output::law == LOG_NORMAL;
    static constexpr unsigned size = sizeof(typename Output::element);
    static constexpr unsigned packet_values = costly && size < 4 ? 4 : 16 / size;
    static constexpr unsigned packet_power = power_reaching(packet_values);
    static constexpr unsigned rows_at_once = costly ? 4 / packet_values : 1;
    /* Many rows spread the cost of finding the first; few keep the stores close together. */
    static constexpr unsigned most_rows = costly ? 32 : 8;
};

struct sobol_argument {
    sobol_job job;
    unsigned team_power;
    unsigned tile_values; /* whole rows: what one team makes */
    unsigned alignment;   /* of the rows, in values; a power of two */
};

/* A packet's points, row after row. */
template <unsigned Width, unsigned Count>
class walker
{
    using word = std::conditional_t<Width == 2, uint64_t, uint32_t>;
    sobol_dimension dimension;
    unsigned row_power;
    unsigned before_seam; /* a row of the sequence ends after this many slots; the rest are ahead */
    word index;           /* of the last point in this row of the sequence */
    word below;           /* with these two, sobol_leap() takes one load a row */
    word leap;
    word points[Count];

  public:
    __device__ __forceinline__ walker(sobol_dimension of, uint64_t first, unsigned power)
        : dimension(of), row_power(power),
          before_seam((~unsigned(first) & ((1U << power) - 1)) + 1),
          index(word(first) | ((1U << power) - 1)),
          below(word(sobol_entry(of.wide, of.vectors, power - 1))),
          leap(word(sobol_leap(of, first, power)))
    {
        points[0] = word(sobol_point(of, first));
        PORTRAND_UNROLL
        for (unsigned slot = 1; slot < Count; ++slot) {
            points[slot] = points[slot - 1] ^ word(sobol_step(of, first + slot - 1));
        }
    }

    __device__ __forceinline__ void take_row(uint32_t *words)
    {
        index += 1U << row_power;
        const word next_leap = below ^ word(sobol_step(dimension, index));
        PORTRAND_UNROLL
        for (unsigned slot = 0; slot < Count; ++slot) {
            sobol_put_words(Width == 2, words, slot, points[slot]);
            points[slot] ^= slot < before_seam ? leap : next_leap;
        }
        leap = next_leap;
    }
};

/* Stores a thread's packets, one in each row. */
template <unsigned PacketValues, class Element, unsigned Count>
__device__ __forceinline__ void store_whole(const packet<Element, Count> &made, Element *at,
                                            int row_values)
{
    PORTRAND_UNROLL
    for (unsigned first = 0; first < Count; first += PacketValues, at += row_values) {
        packet<Element, PacketValues> one;
        PORTRAND_UNROLL
        for (unsigned slot = 0; slot < PacketValues; ++slot) {
            one.value[slot] = made.value[first + slot];
        }
        *reinterpret_cast<packet<Element, PacketValues> *>(at) = one;
    }
}

/* The same at either end of a run. `at` is element `i`, and only 0 to `count` may be written. */
template <unsigned PacketValues, class Element, unsigned Count>
__device__ __forceinline__ void store_part(const packet<Element, Count> &made, Element *at,
                                           int row_values, int i, int count)
{
    PORTRAND_UNROLL
    for (unsigned n = 0; n < Count; ++n) {
        const int offset = int(n / PacketValues) * row_values + int(n % PacketValues);
        if (unsigned(i + offset) < unsigned(count)) {
            at[offset] = made.value[n];
        }
    }
}

template <class Output>
__global__ void __launch_bounds__(threads, 2) sobol_kernel(const sobol_argument argument)
{
    using plan = layout<Output>;
    using element = typename Output::element;
    constexpr unsigned width = Output::words_per_value;
    constexpr unsigned packet_values = plan::packet_values;
    constexpr unsigned rows = plan::rows_at_once;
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
    const int count = int(least(argument.tile_values - skipped, job.points - begin));
    const unsigned row_power = argument.team_power + plan::packet_power;

    const int row_values = 1 << row_power;
    const int reach = int{rows - 1} * row_values + int{packet_values}; /* of one pass of a thread */
    const unsigned whole_end = count < reach ? 0 : unsigned(count - reach + 1);

    int i = int(member * packet_values - skipped);
    walker<width, packet_values> walk(sobol_dimension_of(width == 2, &job.table, dimension),
                                      job.first_point + begin + uint64_t(i), row_power);
    for (element *at = elements + begin + i; i < count;
         i += int{rows} * row_values, at += int{rows} * row_values) {
        uint32_t words[rows * packet_values * width];
        PORTRAND_UNROLL
        for (unsigned row = 0; row < rows; ++row) {
            walk.take_row(words + row * packet_values * width);
        }
        const auto made = Output::template make<rows * packet_values>(job.fill.parameters, words);
        if (unsigned(i) < whole_end) {
            store_whole<packet_values>(made, at, row_values);
        } else {
            store_part<packet_values>(made, at, row_values, i, count);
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
        plan::rows_at_once, least(packets * job.table.dimensions / busy_threads, plan::most_rows));
    const unsigned team_power = power_reaching(
        least(threads, greatest(divide_up(packets, wanted_rows), least(packets, least_team))));
    const size_t row_values = size_t{plan::packet_values} << team_power;
    const size_t alignment = least(row_values, line_bytes / plan::size);
    const size_t passes = divide_up(job.points + alignment - 1, row_values * plan::rows_at_once);
    const size_t tiles = least(divide_up(packets, wanted_rows << team_power), most_tiles);
    const size_t tile_values = divide_up(passes, tiles) * plan::rows_at_once * row_values;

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
