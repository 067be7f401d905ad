#include "gpu/start.hpp"
#include "settings.hpp"

#include <algorithm>
#include <cstring>

namespace emulator
{
namespace
{

/* Bits of the descriptor's properties. The first four each take user registers, in this order. */
constexpr u32 wants_stack_buffer = 1;
constexpr u32 wants_packet = 2;
constexpr u32 wants_queue = 4;
constexpr u32 wants_arguments = 8;
constexpr u32 has_32_lanes = 1 << 10;
constexpr u32 has_dynamic_stack = 1 << 11;

constexpr u32 nearest_with_denormals = 0xF0;
constexpr u32 dynamic_stack_bytes = 4096;

u32 threads_of(const extent &block)
{
    return block[0] * block[1] * block[2];
}

region copy_to_device(const void *data, size_t bytes, int device)
{
    const region made = the<address_space>().allocate(bytes, device);
    std::memcpy(made.data, data, bytes);
    return made;
}

} // namespace

launch::launch(const kernel &launched, extent blocks, extent threads, u32 shared_bytes,
               const void *const *values)
    : what(launched), grid(blocks), block(threads), dynamic_shared_bytes(shared_bytes),
      /* The compiler may widen a load of the last arguments. */
      arguments((what.metadata.argument_bytes / 64 + 2) * 64)
{
    for (const kernel_metadata::argument &argument : what.metadata.arguments) {
        const auto axis = size_t(argument.kind.back() - 'x');
        const u64 hidden = argument.kind.starts_with("hidden_block_count_")  ? grid[axis]
                           : argument.kind.starts_with("hidden_group_size_") ? block[axis]
                           : argument.kind == "hidden_grid_dims"             ? 3
                           : argument.kind == "hidden_dynamic_lds_size"      ? shared_bytes
                                                                             : 0;
        std::memcpy(&arguments[argument.offset],
                    argument.kind.starts_with("hidden_") ? &hidden : *values++, argument.bytes);
    }
}

wave_starter::wave_starter(const launch &job) : job_(job), descriptor_()
{
    const region &image = job.what.code->image();
    std::memcpy(&descriptor_, image.at(job.what.descriptor), sizeof descriptor_);
    if ((descriptor_.resources_1 >> 12 & 255) != nearest_with_denormals) {
        throw fault("only rounding to nearest with denormals kept is implemented");
    }
    if (descriptor_.preloaded_arguments != 0) {
        throw fault("preloaded arguments are not implemented");
    }
    lanes_ = descriptor_.properties & has_32_lanes ? 32 : 64;

    const auto [x, y, z] = job.block;
    const u32 packet[16] = {0, x | y << 16, z, job.grid[0] * x, job.grid[1] * y, job.grid[2] * z};
    packet_ = copy_to_device(packet, sizeof packet, image.owner);
    arguments_ = copy_to_device(job.arguments.data(), job.arguments.size(), image.owner);

    /* Only gfx10 has a register for each axis; the others pack all three into v0. */
    for (u32 thread = 0; thread < waves_in_block() * lanes_; ++thread) {
        const extent id = {thread % x, thread / x % y, thread / x / y};
        if (the<settings>().gpu.generation != 10) {
            thread_ids_[0].push_back(id[0] | id[1] << 10 | id[2] << 20);
            continue;
        }
        for (size_t axis = 0; axis <= (descriptor_.resources_2 >> 11 & 3); ++axis) {
            thread_ids_[axis].push_back(id[axis]);
        }
    }
}

wave_starter::~wave_starter()
{
    the<address_space>().release(arguments_.address);
    the<address_space>().release(packet_.address);
}

u32 wave_starter::shared_bytes() const
{
    return descriptor_.shared_bytes + job_.dynamic_shared_bytes;
}

size_t wave_starter::waves_in_block() const
{
    return (threads_of(job_.block) + lanes_ - 1) / lanes_;
}

void wave_starter::start_scalars(wave &w, const extent &block) const
{
    std::memset(w.s, poison, sizeof w.s);
    std::fill(w.s + exec, std::end(w.s), 0);
    w.s[shared_base + 1] = shared_aperture;
    w.s[private_base + 1] = private_aperture;

    u32 *next = w.s;
    const auto give = [&](u32 wanted, size_t registers, u64 address) {
        if (descriptor_.properties & wanted) {
            std::memcpy(next, &address, sizeof address);
            next += registers;
        }
    };
    give(wants_stack_buffer, 4, 0);
    give(wants_packet, 2, packet_.address);
    give(wants_queue, 2, 0);
    give(wants_arguments, 2, arguments_.address);

    if (the<settings>().gpu.generation >= 12) {
        w.s[first_ttmp + 9] = block[0];
        w.s[first_ttmp + 7] = block[1] | block[2] << 16;
        return;
    }
    next = w.s + (descriptor_.resources_2 >> 1 & 31);
    for (size_t axis = 0; axis < block.size(); ++axis) {
        if (descriptor_.resources_2 >> (7 + axis) & 1) {
            *next++ = block[axis];
        }
    }
}

void wave_starter::start(wave &w, const extent &block, size_t index, std::span<u8> shared) const
{
    w.lanes = lanes_;
    w.pc = job_.what.descriptor + u64(descriptor_.entry_offset);
    w.now = wave::state::running;
    w.source_index = w.result_index = 0;
    w.device = arguments_.owner;
    w.last_reached = arguments_;
    w.shared = shared;
    w.stack_bytes = descriptor_.stack_bytes +
                    (descriptor_.properties & has_dynamic_stack ? dynamic_stack_bytes : 0);
    w.stacks.assign(w.stack_bytes * lanes_, poison);

    start_scalars(w, block);
    const size_t first = index * lanes_;
    w.set_mask(exec, ~u64{0} >> (64 - std::min<size_t>(lanes_, threads_of(job_.block) - first)));
    std::memset(w.vectors, poison, job_.what.metadata.vector_registers * most_lanes * sizeof(u32));
    for (unsigned axis = 0; axis < thread_ids_.size() && !thread_ids_[axis].empty(); ++axis) {
        std::copy_n(&thread_ids_[axis][first], lanes_, w.v(axis));
    }
}

} // namespace emulator
