/* The build's backends. Each form of the library compiles this with its own BACKENDS, such as
 * MODULE(nvidia) MODULE(cpu) or LINKED(amd). */
#include "api/backends.h"

#define MODULE(name)
#define LINKED(name) backend_opener portrand_open_##name;
BACKENDS
#undef MODULE
#undef LINKED

#define MODULE(name) {#name, NULL},
#define LINKED(name) {#name, portrand_open_##name},
const candidate candidates[] = {BACKENDS{NULL, NULL}};
