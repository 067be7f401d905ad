/* usage: portrand_device_nvrtc compile|run HEADER TEST_FOLDER
 * Compiles the fingerprint kernel at run time, with fast math and no header of ours but the one
 * file. */
#include "../flags/on_gpu.h"
#include "../flags/text_of_file.h"

#include <cuda_runtime_api.h>
#include <nvrtc.h>

#include <cstdlib>
#include <string>

namespace
{

template <class Status>
void must(Status status, const char *action)
{
    if (status != 0) {
        std::fprintf(stderr, "%s failed with status %d\n", action, static_cast<int>(status));
        std::exit(EXIT_FAILURE);
    }
}

std::string compile(const char *header_file, const std::string &test_folder)
{
    const std::string header = text_of_file(header_file);
    const char *const text_of_header = header.c_str();
    const char *const name = "portrand/portrand_kernel.h";
    const std::string tests = "-I" + test_folder;
    const char *const options[] = {tests.c_str(), "--use_fast_math", "-std=c++11"};
    nvrtcProgram program = nullptr;
    must(
        nvrtcCreateProgram(&program, "#include <kernel.cuh>", "user.cu", 1, &text_of_header, &name),
        "creating the program");
    const nvrtcResult compiled = nvrtcCompileProgram(program, 3, options);
    size_t size = 0;
    must(nvrtcGetProgramLogSize(program, &size), "sizing the log");
    std::string text(size, '\0');
    must(nvrtcGetProgramLog(program, text.data()), "reading the log");
    std::fputs(text.c_str(), stderr);
    must(compiled, "compiling");
    must(size > 1, "compiling without a warning");
    must(nvrtcGetPTXSize(program, &size), "sizing the code");
    text.resize(size);
    must(nvrtcGetPTX(program, text.data()), "reading the code");
    must(nvrtcDestroyProgram(&program), "destroying the program");
    return text;
}

void launch(const std::string &code, portrand_u64 *hashes)
{
    cudaLibrary_t library = nullptr;
    cudaKernel_t kernel = nullptr;
    void *arguments[] = {&hashes};
    must(cudaLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0),
         "loading the code");
    must(cudaLibraryGetKernel(&kernel, library, "fingerprint_kernel"), "finding the kernel");
    must(cudaLaunchKernel(kernel, dim3(FINGERPRINT_LANES), dim3(1), arguments, 0, nullptr),
         "launching");
    must(cudaDeviceSynchronize(), "running");
}

} // namespace

int main(int argc, char **argv)
{
    must(argc != 4, "reading the arguments");
    if (argv[1] == std::string("compile")) {
        return compile(argv[2], argv[3]).find(".entry fingerprint_kernel") == std::string::npos;
    }
    return print_from_gpu([=](portrand_u64 *hashes) { launch(compile(argv[2], argv[3]), hashes); });
}
