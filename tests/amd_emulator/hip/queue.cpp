#include "hip/queue.hpp"
#include "hip/capture.hpp"

#include <algorithm>
#include <map>

namespace emulator
{
namespace
{

struct queues {
    std::map<int, std::shared_ptr<queue>> defaults;
    std::vector<std::shared_ptr<queue>> busy; /* by their last use; destroyed streams' too */
};

mark end_of(queue &it)
{
    return {it.shared_from_this(), it.done + it.tasks.size()};
}

/* A device's default stream and its blocking ones wait for each other. */
std::vector<mark> implicit_waits(queue &it)
{
    queue &default_one = default_queue(it.device);
    std::vector<mark> waits;
    if (&it != &default_one) {
        if (it.is_blocking()) {
            waits.push_back(end_of(default_one));
        }
        return waits;
    }
    refuse_during_blocking_capture();
    for (const std::shared_ptr<queue> &other : the<queues>().busy) {
        if (other->device == it.device && other->is_blocking()) {
            waits.push_back(end_of(*other));
        }
    }
    return waits;
}

void run_first_task(queue &it)
{
    const work what = std::move(it.tasks.front().what);
    it.tasks.pop_front();
    ++it.done;
    if (it.tasks.empty()) {
        std::erase(the<queues>().busy, it.shared_from_this());
    }
    if (what) {
        what();
    }
}

} // namespace

bool mark::is_reached() const
{
    return !on || on->done >= tasks;
}

queue &default_queue(int device)
{
    std::shared_ptr<queue> &made = the<queues>().defaults[device];
    made = made ? made : std::make_shared<queue>(device, hipStreamDefault);
    return *made;
}

mark submit(queue &to, work what, const mark &after)
{
    if (to.capturing) {
        record(*to.capturing, std::move(what));
        return {};
    }
    std::vector<mark> waits = implicit_waits(to);
    waits.push_back(after);
    std::erase_if(waits, std::mem_fn(&mark::is_reached));
    if (what || !waits.empty()) {
        to.tasks.push_back({std::move(what), std::move(waits)});
        std::erase(the<queues>().busy, to.shared_from_this());
        the<queues>().busy.push_back(to.shared_from_this());
    }
    return end_of(to);
}

void reach(const mark &point)
{
    for (std::vector<mark> wanted = {point}; !wanted.empty();) {
        if (wanted.back().is_reached()) {
            wanted.pop_back();
            continue;
        }
        queue &it = *wanted.back().on;
        const std::vector<mark> &before = it.tasks.front().after;
        const auto first = std::ranges::find_if_not(before, &mark::is_reached);
        if (first == before.end()) {
            run_first_task(it);
        } else {
            wanted.push_back(*first);
        }
    }
}

void finish(queue &waited_for)
{
    reach(submit(waited_for, nullptr));
}

void finish_device(int device)
{
    const std::vector<std::shared_ptr<queue>> busy = the<queues>().busy;
    std::for_each(busy.rbegin(), busy.rend(), [=](const std::shared_ptr<queue> &it) {
        if (it->device == device) {
            reach(end_of(*it));
        }
    });
}

void poll(const mark &point)
{
    const bool was_ready = point.is_reached();
    reach(point);
    require(was_ready, hipErrorNotReady);
}

} // namespace emulator
