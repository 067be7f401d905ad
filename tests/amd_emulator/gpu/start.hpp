/* What the hardware gives a wave at its start, as LLVM's "User Guide for AMDGPU Backend" lays out.
 */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_START_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_START_HPP

#include "gpu/launch.hpp"

namespace emulator
{

struct kernel_descriptor {
    u32 shared_bytes;
    u32 stack_bytes;
    u32 unused[2];
    i64 entry_offset;
    u32 more_unused[6];
    u32 resources_1;
    u32 resources_2;
    u16 properties;
    u16 preloaded_arguments;
};

/* Holds a launch's arguments and its dispatch packet in device memory. */
class wave_starter
{
  public:
    /* Throws a fault if the kernel needs what is not emulated. */
    explicit wave_starter(const launch &job);
    wave_starter(const wave_starter &) = delete;
    ~wave_starter();

    [[nodiscard]] u32 shared_bytes() const;
    [[nodiscard]] size_t waves_in_block() const;
    void start(wave &w, const extent &block, size_t index, std::span<u8> shared) const;

  private:
    void start_scalars(wave &w, const extent &block) const;

    const launch &job_;
    kernel_descriptor descriptor_;
    unsigned lanes_;
    region arguments_;
    region packet_;
    std::array<std::vector<u32>, 3> thread_ids_; /* v0 to v2, for all of a block's lanes */
};

} // namespace emulator

#endif
