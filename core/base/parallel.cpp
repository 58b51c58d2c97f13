#include "core/base/parallel.h"

#include "core/base/handover.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>

namespace kerbside {
namespace {

/// Calls a function as its scope ends, by return or by exception.
template <class Action>
struct AtEnd {
    Action action;

    explicit AtEnd(Action last) : action(last) {}
    AtEnd(const AtEnd&) = delete;
    AtEnd& operator=(const AtEnd&) = delete;
    ~AtEnd() { action(); }
};

} // namespace

void parallelRuns(std::size_t count, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& work)
{
    // Enough runs to balance the threads and to notice a cancel promptly.
    constexpr std::size_t runs = 64;
    const tbb::blocked_range<std::size_t> all(0, count, std::max<std::size_t>(1, count / runs));
    std::size_t begun = 0;
    std::size_t ended = 0;
    // Tied to the loop round it, this one would end early and silently whenever another part of that threw.
    tbb::task_group_context own(tbb::task_group_context::isolated);
    handOver(&begun);
    const AtEnd join([&ended] { takeOver(&ended); });
    tbb::parallel_for(
        all,
        [&](const tbb::blocked_range<std::size_t>& run) {
            takeOver(&begun);
            const AtEnd finish([&ended] { handOver(&ended); });
            progress.throwIfCancelled();
            work(run.begin(), run.end());
        },
        tbb::simple_partitioner(), own);
}

void sideBySide(const std::function<void()>& one, const std::function<void()>& other)
{
    parallelFor<std::size_t>(2, {}, [&](std::size_t index) { (index == 0 ? one : other)(); });
}

void withThreads(int threads, const std::function<void()>& work)
{
    tbb::task_arena(threads).execute(work);
}

} // namespace kerbside
