/* usage: portrand_device_hiprtc HEADER TEST_FOLDER ARCHITECTURE
 * Compiles the fingerprint kernel at run time, with no header of ours but the one file. */
#include "../flags/text_of_file.h"

#include <hip/hiprtc.h>

#include <cstdio>

int main(int argc, char **argv)
{
    if (argc != 4) {
        return 2;
    }
    const std::string header = text_of_file(argv[1]);
    const char *text = header.c_str();
    const char *name = "portrand/portrand_kernel.h";
    const std::string tests = std::string("-I") + argv[2];
    const std::string architecture = std::string("--offload-arch=") + argv[3];
    const char *options[] = {tests.c_str(), architecture.c_str()};
    hiprtcProgram program = nullptr;
    size_t size = 0;
    if (hiprtcCreateProgram(&program, "#include <kernel.cuh>", "user.cu", 1, &text, &name) !=
        HIPRTC_SUCCESS) {
        return 1;
    }
    const bool compiled = hiprtcCompileProgram(program, 2, options) == HIPRTC_SUCCESS &&
                          hiprtcGetCodeSize(program, &size) == HIPRTC_SUCCESS && size > 0;
    if (!compiled && hiprtcGetProgramLogSize(program, &size) == HIPRTC_SUCCESS) {
        std::string log(size, '\0');
        (void)hiprtcGetProgramLog(program, log.data());
        std::fputs(log.c_str(), stderr);
    }
    return hiprtcDestroyProgram(&program) != HIPRTC_SUCCESS || !compiled;
}
