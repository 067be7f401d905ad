#include "gpu/code_object.hpp"
#include "settings.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

namespace emulator
{
namespace
{

constexpr u32 absolute_64 = 3;
constexpr u32 relative_64 = 13;

template <class T>
std::span<const T> array_at(std::span<const u8> file, u64 offset, u64 count)
{
    return {reinterpret_cast<const T *>(&file[offset]), count};
}

template <class T>
std::span<const T> contents(std::span<const u8> file, const Elf64_Shdr &section)
{
    return array_at<T>(file, section.sh_offset, section.sh_size / sizeof(T));
}

const Elf64_Ehdr &header_of(std::span<const u8> file)
{
    return array_at<Elf64_Ehdr>(file, 0, 1)[0];
}

} // namespace

code_object::code_object(std::span<const u8> file, int device) : metadata_(index_metadata(file))
{
    load_segments(file, device);
    link(file);
    decoded_.resize(text_.bytes / 4);
}

void code_object::load_segments(std::span<const u8> file, int device)
{
    const auto segments =
        array_at<Elf64_Phdr>(file, header_of(file).e_phoff, header_of(file).e_phnum);
    u64 end = 0;
    for (const Elf64_Phdr &segment : segments) {
        end = std::max(end, segment.p_vaddr + segment.p_memsz);
    }
    image_ = the<address_space>().allocate(end, device);
    std::memset(image_.data, 0, end);
    for (const Elf64_Phdr &segment : segments) {
        if (segment.p_type == PT_LOAD) {
            const u64 address = image_.address + segment.p_vaddr;
            std::memcpy(image_.at(address), &file[segment.p_offset], segment.p_filesz);
            if (segment.p_flags & PF_X) {
                text_ = {address, segment.p_filesz, image_.at(address), device};
            }
        }
    }
}

void code_object::link(std::span<const u8> file)
{
    const auto sections =
        array_at<Elf64_Shdr>(file, header_of(file).e_shoff, header_of(file).e_shnum);
    for (const Elf64_Shdr &section : sections) {
        const Elf64_Shdr &linked = sections[section.sh_link];
        if (section.sh_type == SHT_DYNSYM) {
            for (const Elf64_Sym &symbol : contents<Elf64_Sym>(file, section)) {
                symbols_[&contents<char>(file, linked)[symbol.st_name]] =
                    image_.address + symbol.st_value;
            }
        } else if (section.sh_type == SHT_RELA) {
            for (const Elf64_Rela &relocation : contents<Elf64_Rela>(file, section)) {
                const u64 type = ELF64_R_TYPE(relocation.r_info);
                if (type != absolute_64 && type != relative_64) {
                    stop("relocation " + std::to_string(type) + " is not implemented");
                }
                const u64 address =
                    image_.address + u64(relocation.r_addend) +
                    contents<Elf64_Sym>(file, linked)[ELF64_R_SYM(relocation.r_info)].st_value;
                std::memcpy(image_.data + relocation.r_offset, &address, sizeof address);
            }
        }
    }
}

const kernel *code_object::kernel_named(const std::string &name)
{
    if (!kernels_.contains(name)) {
        if (!metadata_.contains(name)) {
            return nullptr;
        }
        kernels_[name] = {this, name, symbols_.at(name + ".kd"), metadata_[name]()};
    }
    return &kernels_[name];
}

const instruction &code_object::decode_at(u64 address)
{
    if (!text_.holds(address, 4) || address % 4 != 0) {
        throw fault("a jump left the code");
    }
    const u64 offset = address - text_.address;
    const disassembly read = disassemble({text_.at(address), text_.bytes - offset});
    try {
        decoded_[offset / 4] =
            std::make_unique<instruction>(decode(read.text, the<settings>().gpu.generation));
    } catch (const std::exception &unknown) {
        throw fault(unknown.what() + (", in: " + read.text));
    }
    decoded_[offset / 4]->bytes = read.bytes;
    return *decoded_[offset / 4];
}

} // namespace emulator
