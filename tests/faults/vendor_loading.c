/* The library looks the vendor's functions up by name. It is given those that the linker has
 * wrapped. */
#include "library.h"
#include "watch.h"

#include <string.h>

#define GIVE_IF_NAMED(function)                                                                    \
    if (strcmp(name, #function) == 0) {                                                            \
        return (void *)function;                                                                   \
    }

WRAP(void *, dlsym, void *library, const char *name)
{
    VENDOR_FUNCTIONS(GIVE_IF_NAMED)
    return __real_dlsym(library, name);
}
