/* The emulator's streams, events, graphs and failures. */
#include "support.hpp"

namespace
{

/* The digits of the log tell which kernels have run, and in what order. */
__global__ void append(unsigned *log, unsigned digit)
{
    *log = *log * 10 + digit;
}

struct fixture {
    unsigned *log = pinned_zeros<unsigned>(1);
    hipStream_t first = nullptr;
    hipStream_t second = nullptr;
    hipEvent_t event = nullptr;

    explicit fixture(unsigned flags = hipStreamNonBlocking)
    {
        CHECK_HIP(hipStreamCreateWithFlags(&first, flags));
        CHECK_HIP(hipStreamCreateWithFlags(&second, flags));
        CHECK_HIP(hipEventCreate(&event));
    }

    void queue(unsigned digit, hipStream_t stream) const
    {
        append<<<1, 1, 0, stream>>>(log, digit);
    }

    void order(hipStream_t earlier, hipStream_t later) const
    {
        CHECK_HIP(hipEventRecord(event, earlier));
        CHECK_HIP(hipStreamWaitEvent(later, event, 0));
    }
};

void work_waits_until_it_is_waited_for()
{
    const fixture it;
    it.queue(1, it.first);
    it.queue(2, it.second);
    it.queue(3, nullptr);
    CHECK_EQUAL(*it.log, 0);
    CHECK_HIP(hipStreamSynchronize(nullptr));
    CHECK_EQUAL(*it.log, 3);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQUAL(*it.log, 321);
}

void an_event_brings_only_the_work_before_it()
{
    const fixture it;
    it.queue(1, it.first);
    it.order(it.first, it.second);
    it.queue(3, it.first);
    it.queue(2, it.second);
    CHECK_HIP(hipStreamSynchronize(it.second));
    CHECK_EQUAL(*it.log, 12);
    CHECK_EQUAL(hipStreamQuery(it.first), hipErrorNotReady);
    CHECK_HIP(hipStreamQuery(it.first));
    CHECK_EQUAL(*it.log, 123);
}

void the_default_stream_keeps_order_with_blocking_ones()
{
    const fixture it(hipStreamDefault);
    float milliseconds = -1;
    it.queue(1, it.first);
    it.queue(2, nullptr);
    it.queue(3, it.second);
    CHECK_HIP(hipEventRecord(it.event, it.second));
    CHECK_EQUAL(hipEventElapsedTime(&milliseconds, it.event, it.event), hipErrorNotReady);
    CHECK_HIP(hipEventSynchronize(it.event));
    CHECK_HIP(hipEventElapsedTime(&milliseconds, it.event, it.event));
    CHECK_EQUAL(*it.log, 123);
}

void a_graph_runs_only_when_it_is_launched()
{
    const fixture it;
    hipGraph_t graph = nullptr;
    hipGraphExec_t runnable = nullptr;
    CHECK_HIP(hipStreamBeginCapture(it.first, hipStreamCaptureModeGlobal));
    it.queue(1, it.first);
    it.order(it.first, it.second);
    it.queue(2, it.second);
    it.order(it.second, it.first);
    CHECK_HIP(hipStreamEndCapture(it.first, &graph));
    CHECK_HIP(hipGraphInstantiate(&runnable, graph, nullptr, nullptr, 0));
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQUAL(*it.log, 0);
    CHECK_HIP(hipGraphLaunch(runnable, it.second));
    CHECK_HIP(hipGraphLaunch(runnable, it.second));
    CHECK_HIP(hipStreamSynchronize(it.second));
    CHECK_EQUAL(*it.log, 1212);
}

void allocating_spoils_a_capture_unless_the_thread_is_relaxed()
{
    const fixture it;
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    for (const bool relaxed : {true, false}) {
        void *memory = nullptr;
        hipGraph_t graph = nullptr;
        CHECK_HIP(hipThreadExchangeStreamCaptureMode(&mode));
        CHECK_HIP(hipStreamBeginCapture(it.first, hipStreamCaptureModeGlobal));
        CHECK_EQUAL(hipMalloc(&memory, 1), relaxed ? hipSuccess : hipErrorStreamCaptureUnsupported);
        CHECK_EQUAL(hipStreamEndCapture(it.first, &graph),
                    relaxed ? hipSuccess : hipErrorStreamCaptureInvalidated);
    }
}

void a_chosen_call_fails()
{
    void *memory = nullptr;
    (void)check_emulator_fail(2);
    CHECK_HIP(hipMalloc(&memory, 1));
    CHECK_EQUAL(hipMemset(memory, 0, 1), hipErrorLaunchFailure);
    CHECK_EQUAL(hipGetLastError(), hipErrorLaunchFailure);
    CHECK_HIP(hipMemset(memory, 0, 1));
}

void a_stray_copy_or_stream_stops_the_program()
{
    void *memory = nullptr;
    char bytes[2] = {};
    CHECK_HIP(hipMallocManaged(&memory, 1, hipMemAttachGlobal));
    check_stops([&] { (void)hipMemcpy(bytes, memory, 2, hipMemcpyDefault); },
                "outside device memory");
    check_stops([&] { (void)hipStreamSynchronize(reinterpret_cast<hipStream_t>(bytes)); },
                "is not a stream");
}

} // namespace

int main()
{
    if (on_emulator()) {
        RUN(work_waits_until_it_is_waited_for);
        RUN(an_event_brings_only_the_work_before_it);
        RUN(the_default_stream_keeps_order_with_blocking_ones);
        RUN(a_graph_runs_only_when_it_is_launched);
        RUN(allocating_spoils_a_capture_unless_the_thread_is_relaxed);
        RUN(a_chosen_call_fails);
        RUN(a_stray_copy_or_stream_stops_the_program);
    }
    return check_finish();
}
