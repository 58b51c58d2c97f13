// Counts calls of `new`, which is replaced in every program that links this library.
#pragma once

#include <cstddef>

namespace kerbside::test {

/// How many the calling thread has made so far.
std::size_t allocations();

} // namespace kerbside::test
