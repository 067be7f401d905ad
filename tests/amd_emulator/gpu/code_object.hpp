/* An ELF file of kernels, loaded into one device's memory. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_GPU_CODE_OBJECT_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_GPU_CODE_OBJECT_HPP

#include "gpu/comgr.hpp"
#include "isa/instruction.hpp"

#include <memory>

namespace emulator
{

class code_object;

struct kernel {
    code_object *code;
    std::string name;
    u64 descriptor; /* its address */
    kernel_metadata metadata;
};

class code_object
{
  public:
    code_object(std::span<const u8> file, int device);

    [[nodiscard]] const region &image() const
    {
        return image_;
    }

    /* Null if there is none. */
    const kernel *kernel_named(const std::string &name);

    /* Decodes each when it is first reached. Throws a fault. */
    const instruction &instruction_at(u64 address)
    {
        const u64 index = (address - text_.address) / 4;
        return index < decoded_.size() && decoded_[index] ? *decoded_[index] : decode_at(address);
    }

  private:
    void load_segments(std::span<const u8> file, int device);
    void link(std::span<const u8> file);
    const instruction &decode_at(u64 address);

    region image_;
    region text_;
    std::map<std::string, u64> symbols_;
    metadata_index metadata_;
    std::map<std::string, kernel> kernels_;
    std::vector<std::unique_ptr<instruction>> decoded_; /* for each word of the text */
};

} // namespace emulator

#endif
