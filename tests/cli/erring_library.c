/* Linked into a copy of the command, to give normal doubles that are off in their last bits. */
#include <portrand/portrand.h>
#include <portrand/portrand_law.h>

typedef portrandStatus_t fill_call(portrandGenerator_t generator, const portrandLaw_t *law,
                                   void *output, size_t n);
fill_call __real_portrandGeneratorFill;
fill_call __wrap_portrandGeneratorFill;

portrandStatus_t __wrap_portrandGeneratorFill(portrandGenerator_t generator,
                                              const portrandLaw_t *law, void *output, size_t n)
{
    portrandLaw_t changed = *law;
    if (law->distribution == PORTRAND_DISTRIBUTION_NORMAL && law->type == PORTRAND_TYPE_F64) {
        changed.mean += 0x1p-52;
    }
    return __real_portrandGeneratorFill(generator, &changed, output, n);
}
