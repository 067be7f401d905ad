/* Loading a backend's module. */
#define _GNU_SOURCE /* for dladdr() */
#include "api/backends.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[PATH_MAX];

/* The loader may know the library by a relative name, which a later chdir() would spoil. */
__attribute__((constructor)) static void note_own_folder(void)
{
    Dl_info own;
    if (dladdr(folder, &own) && realpath(own.dli_fname, folder)) {
        *strrchr(folder, '/') = '\0';
    } else {
        folder[0] = '\0';
    }
}

/* dlopen() crashes on a file that is cut short. Its table of sections comes last. */
static bool is_cut_short(const char *path)
{
    FILE *file = fopen(path, "rbe");
    ElfW(Ehdr) header;
    const bool cut =
        file && fread(&header, sizeof header, 1, file) == 1 &&
        memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && fseek(file, 0, SEEK_END) == 0 &&
        (size_t)ftell(file) < header.e_shoff + (size_t)header.e_shnum * header.e_shentsize;
    if (file) {
        (void)fclose(file);
    }
    return cut;
}

portrandStatus_t load_module(const char *name, const backend **loaded)
{
    char path[PATH_MAX + 64];
    char symbol[64];
    (void)snprintf(path, sizeof path, "%s/libportrand-%s.so", folder, name);
    (void)snprintf(symbol, sizeof symbol, "portrand_open_%s", name);
    if (is_cut_short(path)) {
        return FAIL(PORTRAND_STATUS_INITIALIZATION_FAILED, "%s is cut short", path);
    }
    void *module = dlopen(path, RTLD_NOW);
    if (!module) {
        return FAIL(PORTRAND_STATUS_INITIALIZATION_FAILED, "%s does not load (%s)", path,
                    dlerror());
    }
    backend_opener *open = NULL;
    *(void **)&open = dlsym(module, symbol);
    *loaded = open ? open(set_error_message, hold_error_message) : NULL;
    if (!*loaded || (*loaded)->version != PORTRAND_VERSION) {
        return FAIL(PORTRAND_STATUS_VERSION_MISMATCH,
                    "%s is not the %s module of portrand %d.%d.%d", path, name,
                    PORTRAND_VERSION_MAJOR, PORTRAND_VERSION_MINOR, PORTRAND_VERSION_PATCH);
    }
    return PORTRAND_STATUS_SUCCESS;
}
