#include "gpu/comgr.hpp"
#include "settings.hpp"

#include <amd_comgr.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace emulator
{
namespace
{

void require(amd_comgr_status_t status)
{
    if (status != AMD_COMGR_STATUS_SUCCESS) {
        stop("comgr cannot read the code for " + std::string(the<settings>().gpu.name) +
             " (status " + std::to_string(status) + "); this HIP may be too old for it");
    }
}

struct disassembly_job {
    std::span<const u8> code;
    std::string text;
};

u64 read_code(u64 from, char *to, u64 bytes, void *job)
{
    const std::span<const u8> rest = static_cast<disassembly_job *>(job)->code.subspan(from);
    const u64 count = std::min(bytes, rest.size());
    std::memcpy(to, rest.data(), count);
    return count;
}

void keep_text(const char *text, void *job)
{
    static_cast<disassembly_job *>(job)->text = text + std::strspn(text, " \t");
}

amd_comgr_disassembly_info_t make_disassembler()
{
    const std::string isa = std::string("amdgcn-amd-amdhsa--") + the<settings>().gpu.name;
    amd_comgr_disassembly_info_t made;
    require(amd_comgr_create_disassembly_info(
        isa.c_str(), read_code, keep_text, [](u64, void *) {}, &made));
    return made;
}

/* A map, a list or a string of the metadata. */
class node
{
  public:
    explicit node(amd_comgr_metadata_node_t handle)
        : handle_(new amd_comgr_metadata_node_t(handle), [](amd_comgr_metadata_node_t *it) {
              amd_comgr_destroy_metadata(*it);
              delete it;
          })
    {
    }

    [[nodiscard]] std::vector<node> list(const char *key) const
    {
        amd_comgr_metadata_node_t found;
        if (amd_comgr_metadata_lookup(*handle_, key, &found) != AMD_COMGR_STATUS_SUCCESS) {
            return {};
        }
        const node whole(found);
        size_t count = 0;
        require(amd_comgr_get_metadata_list_size(found, &count));
        std::vector<node> items;
        for (size_t k = 0; k < count; ++k) {
            require(amd_comgr_index_list_metadata(*whole.handle_, k, &found));
            items.emplace_back(found);
        }
        return items;
    }

    [[nodiscard]] std::string text(const char *key) const
    {
        amd_comgr_metadata_node_t found;
        require(amd_comgr_metadata_lookup(*handle_, key, &found));
        const node value(found);
        size_t bytes = 0;
        require(amd_comgr_get_metadata_string(found, &bytes, nullptr));
        std::string characters(bytes, '\0');
        require(amd_comgr_get_metadata_string(found, &bytes, characters.data()));
        characters.pop_back();
        return characters;
    }

    [[nodiscard]] u32 number(const char *key) const
    {
        return u32(std::stoul(text(key)));
    }

  private:
    std::shared_ptr<amd_comgr_metadata_node_t> handle_;
};

kernel_metadata read_kernel(const node &kernel)
{
    kernel_metadata read = {.arguments = {},
                            .argument_bytes = kernel.number(".kernarg_segment_size"),
                            .most_threads = kernel.number(".max_flat_workgroup_size"),
                            .vector_registers = kernel.number(".vgpr_count")};
    for (const node &argument : kernel.list(".args")) {
        read.arguments.push_back(
            {argument.text(".value_kind"), argument.number(".offset"), argument.number(".size")});
    }
    return read;
}

} // namespace

disassembly disassemble(std::span<const u8> code)
{
    static const amd_comgr_disassembly_info_t disassembler = make_disassembler();
    disassembly_job job = {code, ""};
    u64 bytes = 0;
    if (amd_comgr_disassemble_instruction(disassembler, 0, &job, &bytes) !=
        AMD_COMGR_STATUS_SUCCESS) {
        throw fault("there is no instruction here");
    }
    return {job.text.substr(0, job.text.find(" //")), u32(bytes)};
}

metadata_index index_metadata(std::span<const u8> code_object)
{
    amd_comgr_data_t data;
    amd_comgr_metadata_node_t root;
    require(amd_comgr_create_data(AMD_COMGR_DATA_KIND_EXECUTABLE, &data));
    require(amd_comgr_set_data(data, code_object.size(),
                               reinterpret_cast<const char *>(code_object.data())));
    require(amd_comgr_get_data_metadata(data, &root));
    require(amd_comgr_release_data(data));
    metadata_index index;
    for (const node &kernel : node(root).list("amdhsa.kernels")) {
        index[kernel.text(".name")] = [kernel] { return read_kernel(kernel); };
    }
    return index;
}

} // namespace emulator
