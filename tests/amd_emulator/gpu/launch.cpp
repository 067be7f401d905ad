/* Blocks run one after another, and a block's waves take turns, each as far as its next barrier. So
 * a wave that lacks a barrier is as far ahead of the others, or behind them, as it can be. */
#include "gpu/launch.hpp"
#include "gpu/counts.hpp"
#include "gpu/start.hpp"
#include "settings.hpp"

#include <algorithm>

namespace emulator
{
namespace
{

using block_waves = std::array<wave, 1024 / 32>;

u64 in_turn(u64 turn, u64 count)
{
    return the<settings>().reverse ? count - 1 - turn : turn;
}

void run_to_barrier(wave &w, code_object &code, instruction_counts &executed)
{
    for (w.now = wave::state::running; w.now == wave::state::running;) {
        const instruction &next = code.instruction_at(w.pc);
        w.pc += next.bytes;
        ++executed[size_t(next.counts_as)];
        try {
            next.run(w, next);
        } catch (const fault &cause) {
            throw fault(cause.what() + (", in: " + next.text));
        }
    }
}

void run_block(std::span<wave> waves, code_object &code, instruction_counts &executed)
{
    for (bool waiting = true; waiting;) {
        waiting = false;
        for (size_t turn = 0; turn < waves.size(); ++turn) {
            wave &w = waves[in_turn(turn, waves.size())];
            if (w.now != wave::state::ended) {
                run_to_barrier(w, code, executed);
                waiting |= w.now == wave::state::at_barrier;
            }
        }
    }
}

} // namespace

void run(const launch &job)
{
    const auto [x, y, z] = job.grid;
    extent block = {};
    try {
        const wave_starter starter(job);
        const auto waves = std::span(the<block_waves>()).first(starter.waves_in_block());
        std::vector<u8> shared(starter.shared_bytes());
        instruction_counts executed = {};
        for (u64 turn = 0, blocks = u64{x} * y * z; turn < blocks; ++turn) {
            const u64 number = in_turn(turn, blocks);
            block = {u32(number % x), u32(number / x % y), u32(number / x / y)};
            std::ranges::fill(shared, poison);
            for (size_t index = 0; index < waves.size(); ++index) {
                starter.start(waves[index], block, index, shared);
            }
            run_block(waves, *job.what.code, executed);
        }
        count_launch(job.what.name, executed);
    } catch (const fault &cause) {
        stop("kernel " + job.what.name + ", block (" + std::to_string(block[0]) + ", " +
             std::to_string(block[1]) + ", " + std::to_string(block[2]) + ") on " +
             the<settings>().gpu.name + ": " + cause.what());
    }
}

} // namespace emulator
