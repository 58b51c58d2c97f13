// Keys, which let a bake know a piece of work that the bake before it has done.
#pragma once

#include "core/runtime/base/vec.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kerbside {

/// A hash of some values. Two keys of different values are equal by a chance of one in 2^64, so equal keys
/// are taken to mean equal values. No key is ever stored in a file.
class Key {
public:
    template <class... Values>
    [[nodiscard]] Key with(const Values&... values) const
    {
        Key key = *this;
        (key.add(values), ...);
        return key;
    }

    /// For a set of keys, whose order must not count.
    Key& operator+=(Key other)
    {
        m_bits += other.m_bits;
        return *this;
    }

    std::uint64_t bits() const { return m_bits; }
    auto operator<=>(const Key&) const = default;

private:
    template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add(Whole value)
    {
        // The last steps of SplitMix64.
        m_bits = (m_bits ^ static_cast<std::uint64_t>(value)) + 0x9e3779b97f4a7c15ULL;
        m_bits = (m_bits ^ (m_bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        m_bits = (m_bits ^ (m_bits >> 27U)) * 0x94d049bb133111ebULL;
        m_bits ^= m_bits >> 31U;
    }
    void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void add(Key key) { add(key.m_bits); }
    void add(Vec2 point) { *this = with(point.x, point.y); }
    void add(Vec3 point) { *this = with(point.x, point.y, point.z); }

    void add(std::string_view text)
    {
        add(text.size());
        for (std::size_t at = 0; at < text.size(); at += sizeof m_bits) {
            std::uint64_t word = 0;
            text.copy(reinterpret_cast<char*>(&word), sizeof word, at);
            add(word);
        }
    }

    template <class Value>
    void add(const std::optional<Value>& value)
    {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <class Value>
    void add(const std::vector<Value>& values)
    {
        add(values.size());
        for (const Value& value : values) {
            add(value);
        }
    }

    std::uint64_t m_bits = 0;
};

} // namespace kerbside
