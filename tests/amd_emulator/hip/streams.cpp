#include "hip/streams.hpp"
#include "hip/capture.hpp"

#include <map>

namespace emulator
{
namespace
{

using created_streams = std::map<hipStream_t, std::shared_ptr<queue>>;

queue &per_thread_queue()
{
    thread_local std::map<int, std::shared_ptr<queue>> by_device;
    std::shared_ptr<queue> &made = by_device[current_device];
    made = made ? made : std::make_shared<queue>(current_device, hipStreamDefault);
    return *made;
}

/* This is all that HIP before 6.1 knows. Later ones add hipStreamLegacy, but not to every call. */
queue &queue_of_no_legacy(hipStream_t stream)
{
    if (!stream) {
        return default_queue(current_device);
    }
    if (stream == hipStreamPerThread) {
        return per_thread_queue();
    }
    const auto found = the<created_streams>().find(stream);
    if (found == the<created_streams>().end()) {
        stop(hex(reinterpret_cast<u64>(stream)) + " is not a stream");
    }
    return *found->second;
}

} // namespace

queue &queue_of(hipStream_t stream)
{
#ifdef hipStreamLegacy
    stream = stream == hipStreamLegacy ? nullptr : stream;
#endif
    return queue_of_no_legacy(stream);
}

} // namespace emulator

using namespace emulator;

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags)
{
    return call([=] {
        may_fail(hipErrorOutOfMemory);
        const auto made = std::make_shared<queue>(current_device, flags);
        *stream = reinterpret_cast<hipStream_t>(made.get());
        the<created_streams>()[*stream] = made;
    });
}

hipError_t hipStreamCreate(hipStream_t *stream)
{
    return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamDestroy(hipStream_t stream)
{
    return call([=] { require(the<created_streams>().erase(stream) > 0, hipErrorInvalidHandle); });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags)
{
    return call([=] { *flags = queue_of(stream).flags; });
}

int hipGetStreamDeviceId(hipStream_t stream)
{
    int device = -1;
    (void)call([&] { device = queue_of_no_legacy(stream).device; });
    return device;
}

hipError_t hipStreamSynchronize(hipStream_t stream)
{
    return call([=] {
        refuse_if_capturing(queue_of(stream));
        if (stream) {
            refuse_if_unsafe();
        }
        finish(queue_of(stream));
    });
}

hipError_t hipStreamQuery(hipStream_t stream)
{
    return call([=] {
        refuse_if_capturing(queue_of(stream));
        poll(submit(queue_of(stream), nullptr));
    });
}

hipError_t hipDeviceSynchronize()
{
    return call([] {
        refuse_during_any_capture(hipErrorStreamCaptureUnsupported);
        finish_device(current_device);
    });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *userData,
                                unsigned /* flags */)
{
    return call([=] { submit(queue_of(stream), [=] { callback(stream, hipSuccess, userData); }); });
}

#if HIP_VERSION >= 50300000
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void *userData)
{
    return call([=] { submit(queue_of(stream), [=] { fn(userData); }); });
}
#endif
