#include "hip/capture.hpp"
#include "hip/streams.hpp"

#include <algorithm>
#include <utility>

struct ihipGraph {
    std::vector<emulator::work> nodes;
};

struct hipGraphExec {
    std::vector<emulator::work> nodes;
};

namespace emulator
{
namespace
{

using running_captures = std::vector<std::shared_ptr<capture>>;

thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;

void refuse_during(hipError_t error, const std::function<bool(const capture &)> &disturbs)
{
    bool allowed = true;
    for (const std::shared_ptr<capture> &running : the<running_captures>()) {
        if (disturbs(*running)) {
            running->spoiled = true;
            allowed = false;
        }
    }
    require(allowed, error);
}

} // namespace

void record(capture &into, work what)
{
    require(!into.spoiled, hipErrorStreamCaptureInvalidated);
    if (what) {
        into.nodes.push_back(std::move(what));
    }
}

void join(queue &joining, const std::shared_ptr<capture> &joined)
{
    if (joining.capturing != joined) {
        require(&joining != &default_queue(joining.device), hipErrorStreamCaptureImplicit);
        require(!joining.capturing, hipErrorStreamCaptureIsolation);
        joining.capturing = joined;
        joined->members.push_back(joining.shared_from_this());
    }
}

void refuse_if_unsafe()
{
    refuse_during(hipErrorStreamCaptureUnsupported, [](const capture &it) {
        const bool is_own = it.thread == std::this_thread::get_id();
        return thread_mode != hipStreamCaptureModeRelaxed &&
               (is_own ? it.mode != hipStreamCaptureModeRelaxed
                       : it.mode == hipStreamCaptureModeGlobal && thread_mode == it.mode);
    });
}

void refuse_during_any_capture(hipError_t error)
{
    refuse_during(error, [](const capture &) { return true; });
}

void refuse_during_blocking_capture()
{
    refuse_during(hipErrorStreamCaptureImplicit, [](const capture &it) {
        return std::ranges::any_of(it.members, &queue::is_blocking);
    });
}

void refuse_if_capturing(const queue &waited_for)
{
    refuse_during(hipErrorStreamCaptureUnsupported,
                  [&](const capture &it) { return &it == waited_for.capturing.get(); });
}

} // namespace emulator

using namespace emulator;

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode)
{
    return call([=] { std::swap(*mode, thread_mode); });
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    return call([=] {
        queue &it = queue_of(stream);
        require(&it != &default_queue(it.device), hipErrorStreamCaptureUnsupported);
        require(!it.capturing, hipErrorIllegalState);
        const auto begun = std::make_shared<capture>();
        begun->mode = mode;
        begun->thread = std::this_thread::get_id();
        the<running_captures>().push_back(begun);
        join(it, begun);
    });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *pGraph)
{
    return call([=] {
        *pGraph = nullptr;
        queue &it = queue_of(stream);
        const std::shared_ptr<capture> ended = it.capturing;
        require(ended && ended->members[0].get() == &it, hipErrorIllegalState);
        for (const std::shared_ptr<queue> &member : std::exchange(ended->members, {})) {
            member->capturing = nullptr;
        }
        std::erase(the<running_captures>(), ended);
        require(!ended->spoiled, hipErrorStreamCaptureInvalidated);
        *pGraph = new ihipGraph{std::move(ended->nodes)};
    });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *pCaptureStatus)
{
    return call([=] {
        const std::shared_ptr<capture> &running = queue_of(stream).capturing;
        *pCaptureStatus = !running           ? hipStreamCaptureStatusNone
                          : running->spoiled ? hipStreamCaptureStatusInvalidated
                                             : hipStreamCaptureStatusActive;
    });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *numNodes)
{
    return call([=] {
        if (nodes) {
            stop("a graph's nodes can only be counted");
        }
        *numNodes = graph->nodes.size();
    });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *pGraphExec, hipGraph_t graph,
                                        unsigned long long /* flags */)
{
    return call([=] { *pGraphExec = new hipGraphExec{graph->nodes}; });
}

hipError_t hipGraphInstantiate(hipGraphExec_t *pGraphExec, hipGraph_t graph, hipGraphNode_t *,
                               char *, size_t)
{
    return hipGraphInstantiateWithFlags(pGraphExec, graph, 0);
}

hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream)
{
    return call([=] {
        may_fail(hipErrorLaunchFailure);
        for (const work &node : graphExec->nodes) {
            submit(queue_of(stream), node);
        }
    });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec)
{
    return call([=] { delete graphExec; });
}

hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return call([=] { delete graph; });
}
