/* portrand info. */
#include "command.h"

#include <portrand/portrand_runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void)
{
    puts("usage: portrand info\n\n"
         "Shows the library's version, its backend and why others were passed over, the vendor's\n"
         "library, and the GPUs.");
}

static void print_library(void)
{
    static const struct {
        const char *name, *vendor;
        int major; /* what one major version adds to the vendor's version number */
    } backends[] = {[PORTRAND_BACKEND_CPU] = {"cpu", NULL, 0},
                    [PORTRAND_BACKEND_NVIDIA] = {"nvidia", "cuRAND", 1000},
                    [PORTRAND_BACKEND_AMD] = {"amd", "rocRAND", 100000}};
    portrandBackend_t backend = PORTRAND_BACKEND_CPU;
    int version = 0;
    must(portrandGetVersion(&version), NULL);
    printf("version  %d.%d.%d\n", version / 10000, version / 100 % 100, version % 100);
    must(portrandGetBackend(&backend), NULL);
    printf("backend  %s\n", backends[backend].name);
    for (const char *line = portrandGetBackendReport(); *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        printf("tried    %.*s\n", length, line);
        line += length;
    }
    if (portrandGetVendorVersion(&version) != PORTRAND_STATUS_SUCCESS) {
        printf("vendor   none: %s\n", portrandGetLastErrorMessage());
    } else if (version != 0 && backends[backend].vendor) {
        const int major = backends[backend].major;
        printf("vendor   %s %d.%d.%d\n", backends[backend].vendor, version / major,
               version % major / 100, version % 100);
    } else {
        puts("vendor   none");
    }
}

static int run(int argc, char **argv)
{
    next_option(&info_command, argc, argv, "h", (struct option[]){HELP_OPTION, {0}});
    print_library();
    const int gpus = gpu_count();
    if (gpus == 0) {
        puts("GPU      none");
    }
    for (int gpu = 0; gpu < gpus; ++gpu) {
        char name[256];
        must(portrandGetDeviceName(gpu, name, sizeof name), NULL);
        printf("GPU %-4d %s\n", gpu, name);
    }
    return EXIT_SUCCESS;
}

const command info_command = {"info", "show the build and the GPUs", print_help, run};
