#include "core/base/parallel.h"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace kerbside {

void parallelRuns(std::size_t count, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& work)
{
    // Enough runs to balance the threads and to notice a cancel promptly.
    constexpr std::size_t runs = 64;
    const tbb::blocked_range<std::size_t> all(0, count, std::max<std::size_t>(1, count / runs));
    tbb::parallel_for(
        all,
        [&](const tbb::blocked_range<std::size_t>& run) {
            progress.throwIfCancelled();
            work(run.begin(), run.end());
        },
        tbb::simple_partitioner());
}

void withThreads(int threads, const std::function<void()>& work)
{
    tbb::task_arena(threads).execute(work);
}

} // namespace kerbside
