// The numbers and the compression that a run file's blobs are made of.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace kerbside {

/// Stored bytes that do not hold what they should. Whoever knows the file turns it into an InputError.
class Damaged : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Seven bits to a byte, lowest first, with the top bit set on all but the last.
inline void putCount(std::string& bytes, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7U) {
        bytes.push_back(static_cast<char>(value | 0x80U));
    }
    bytes.push_back(static_cast<char>(value));
}

/// As a count, in the order 0, -1, 1, -2, 2.
inline void putSigned(std::string& bytes, std::int64_t value)
{
    putCount(bytes, (static_cast<std::uint64_t>(value) << 1U) ^ (value < 0 ? ~std::uint64_t{0} : 0));
}

/// Throws Damaged rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    std::size_t left() const { return m_rest.size(); }

    std::string_view take(std::size_t size)
    {
        if (size > m_rest.size()) {
            throw Damaged("it ends too soon");
        }
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::uint64_t count()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= static_cast<std::uint64_t>(byte & 0x7fU) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw Damaged("a number is too long");
    }

    std::int64_t signedCount()
    {
        const std::uint64_t value = count();
        return static_cast<std::int64_t>((value >> 1U) ^ (0 - (value & 1U)));
    }

    /// The length of a list whose items take a byte or more each.
    std::size_t length()
    {
        const std::uint64_t items = count();
        if (items > left()) {
            throw Damaged("a list is longer than its data");
        }
        return items;
    }

    /// Passes over this many counts.
    void skip(std::size_t counts);

private:
    std::string_view m_rest;
};

/// One zstd frame with a checksum. Each part starts a block, and so gets a code table of its own.
std::string compressed(std::span<const std::string> parts);
/// Throws Damaged.
std::string decompressed(std::string_view frame);

} // namespace kerbside
