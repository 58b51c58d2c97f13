// oneTBB and Qt order work between threads where ThreadSanitizer cannot see. These two calls tell it of that
// order, and of no other, and do nothing in any other build. See `kerbside_hands_over` in toolchain.cmake.
#pragma once

#ifdef KERBSIDE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace kerbside {

/// All that this thread has done comes before whatever follows a later `takeOver` of the same address.
inline void handOver([[maybe_unused]] void* token)
{
#ifdef KERBSIDE_THREAD_SANITIZER
    __tsan_release(token);
#endif
}

inline void takeOver([[maybe_unused]] void* token)
{
#ifdef KERBSIDE_THREAD_SANITIZER
    __tsan_acquire(token);
#endif
}

} // namespace kerbside
