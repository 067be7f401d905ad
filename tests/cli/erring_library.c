/* Linked into a copy of the command, to give normal doubles that are off in their last bits. */
#include <portrand/portrand.h>

typedef portrandStatus_t normal_call(portrandGenerator_t generator, double *output, size_t n,
                                     double mean, double stddev);
normal_call __real_portrandGenerateNormalDouble;
normal_call __wrap_portrandGenerateNormalDouble;

portrandStatus_t __wrap_portrandGenerateNormalDouble(portrandGenerator_t generator, double *output,
                                                     size_t n, double mean, double stddev)
{
    return __real_portrandGenerateNormalDouble(generator, output, n, mean + 0x1p-52, stddev);
}
