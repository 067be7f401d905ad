/* A generator's device, and the states in which it refuses calls. */
#include "common/generator.h"

portrandStatus_t enter_device(const rng *generator, int *callers_device)
{
    *callers_device = generator->device;
    if (generator->has_other_devices) {
        TRY(generator->backend->get_device(callers_device));
    }
    return *callers_device == generator->device ? PORTRAND_STATUS_SUCCESS
                                                : generator->backend->set_device(generator->device);
}

portrandStatus_t leave_device(const rng *generator, int callers_device, portrandStatus_t status)
{
    return callers_device == generator->device
               ? status
               : FINALLY(status, generator->backend->set_device(callers_device));
}

portrandStatus_t leave_moved(rng *generator, int callers_device, portrandStatus_t status)
{
    const portrandStatus_t result = leave_device(generator, callers_device, status);
    generator->position_lost |= status == PORTRAND_STATUS_SUCCESS && result != status;
    return result;
}

portrandStatus_t require_position(const rng *generator)
{
    return generator->position_lost
               ? FAIL(PORTRAND_STATUS_PREEXISTING_FAILURE,
                      "an earlier call failed part-way, so the generator's position is lost; "
                      "restart it by setting its seed or offset")
               : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t refuse_capture_because(const rng *generator, const char *reason)
{
    bool capturing = false;
    TRY(generator->backend->is_capturing(generator->stream, &capturing));
    return capturing ? FAIL(PORTRAND_STATUS_NOT_IMPLEMENTED,
                            "the stream is capturing, and %s; the keyed counter calls replay "
                            "afresh without such limits",
                            reason)
                     : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t refuse_capture(const rng *generator)
{
    return refuse_capture_because(generator,
                                  "a graph would repeat this generator's numbers; take a portable "
                                  "one that is not a Twister or Sobol, such as Philox");
}
