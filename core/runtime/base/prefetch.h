// A large fleet outgrows the processor's cache, so its loops ask for each vehicle's data a little early.
#pragma once

#include <cstddef>
#include <span>

namespace kerbside {

/// Only a hint: the address need not be valid.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    // GCC would drop a loop or a function that did nothing but prefetch.
    asm volatile("");
#endif
}

template <class Item>
void prefetchAll(std::span<const Item> items)
{
    constexpr std::size_t lineBytes = 64;
    const std::span<const std::byte> bytes = std::as_bytes(items);
    for (std::size_t at = 0; at < bytes.size(); at += lineBytes) {
        prefetch(&bytes[at]);
    }
    if (!bytes.empty()) {
        prefetch(&bytes.back());
    }
}

template <class Item>
void prefetchAll(const Item& item)
{
    prefetchAll(std::span(&item, 1));
}

} // namespace kerbside
