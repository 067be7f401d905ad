/* HIP's events. */
/* First, since it needs the word __noinline__, of which ROCm 6 makes a macro. */
#include <chrono>

#include "hip/capture.hpp"
#include "hip/streams.hpp"

using namespace emulator;
using std::chrono::steady_clock;

struct ihipEvent_t {
    mark point;
    std::shared_ptr<capture> recorded_in;
    std::shared_ptr<steady_clock::time_point> time; /* null if it is not timed */
};

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags)
{
    return call([=] {
        may_fail(hipErrorOutOfMemory);
        *event = new ihipEvent_t;
        if ((flags & hipEventDisableTiming) == 0) {
            (*event)->time = std::make_shared<steady_clock::time_point>();
        }
    });
}

hipError_t hipEventCreate(hipEvent_t *event)
{
    return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventDestroy(hipEvent_t event)
{
    return call([=] { delete event; });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    return call([=] {
        queue &it = queue_of(stream);
        const work note_time = [time = event->time] { *time = steady_clock::now(); };
        event->point = submit(it, event->time && !it.capturing ? note_time : nullptr);
        event->recorded_in = it.capturing;
    });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned /* flags */)
{
    return call([=] {
        queue &it = queue_of(stream);
        if (event->recorded_in && !event->recorded_in->members.empty()) {
            join(it, event->recorded_in);
        } else {
            require(!it.capturing || !event->point.on, hipErrorStreamCaptureIsolation);
            submit(it, nullptr, event->point);
        }
    });
}

hipError_t hipEventSynchronize(hipEvent_t event)
{
    return call([=] { reach(event->point); });
}

hipError_t hipEventQuery(hipEvent_t event)
{
    return call([=] { poll(event->point); });
}

hipError_t hipEventElapsedTime(float *ms, hipEvent_t start, hipEvent_t stop)
{
    return call([=] {
        require(start->time && start->point.on && stop->time && stop->point.on,
                hipErrorInvalidHandle);
        require(start->point.is_reached() && stop->point.is_reached(), hipErrorNotReady);
        *ms = std::chrono::duration<float, std::milli>(*stop->time - *start->time).count();
    });
}
