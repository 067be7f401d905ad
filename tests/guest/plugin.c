/* Brings the static library into a module. */
#include <portrand/portrand.h>

portrandStatus_t (*const plugin_entry)(portrandGenerator_t) = portrandDestroyGenerator;
