// The one parallel loop, which keeps oneTBB's headers out of every other file.
#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace kerbside {

/// Calls `work(first, last)` on disjoint runs that cover 0 to `count`. Each index must write only to its
/// own slot, so that the result is the same on any number of threads.
void parallelRuns(std::size_t count, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& work);

template <class IdType, class Work>
void parallelFor(std::size_t count, const Progress& progress, const Work& work)
{
    parallelRuns(count, progress, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            progress.throwIfCancelled();
            work(IdType(index));
        }
    });
}

/// Does two things at once, where a thread is free. Neither may write what the other reads.
void sideBySide(const std::function<void()>& one, const std::function<void()>& other);

/// Runs `work` with its parallel loops held to a number of threads.
void withThreads(int threads, const std::function<void()>& work);

} // namespace kerbside
