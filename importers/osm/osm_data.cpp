#include "importers/osm/osm_data.h"

#include "core/base/text.h"

#include <array>
#include <bit>
#include <cstring>

namespace kerbside::osm {
namespace {

using Length = std::uint32_t;

/// Takes the first key or value off a packed list.
std::string_view takeFirst(std::string_view& packed)
{
    Length length = 0;
    std::memcpy(&length, packed.data(), sizeof length);
    const std::string_view first(packed.data() + sizeof length, length);
    packed.remove_prefix(sizeof length + length);
    return first;
}

} // namespace

void Tags::add(std::string_view key, std::string_view value)
{
    for (const std::string_view whole : {key, value}) {
        const std::string_view part = trimmed(whole.substr(0, whole.find('\0')));
        const auto length = std::bit_cast<std::array<char, sizeof(Length)>>(static_cast<Length>(part.size()));
        m_packed.append(length.data(), length.size()).append(part);
    }
}

std::string_view Tags::operator[](std::string_view key) const
{
    for (std::string_view rest = m_packed; !rest.empty();) {
        const std::string_view name = takeFirst(rest);
        const std::string_view value = takeFirst(rest);
        if (name == key) {
            return value;
        }
    }
    return {};
}

void Tags::forEach(const std::function<void(std::string_view key, std::string_view value)>& visit) const
{
    for (std::string_view rest = m_packed; !rest.empty();) {
        const std::string_view key = takeFirst(rest);
        visit(key, takeFirst(rest));
    }
}

bool Tags::has(std::string_view key) const
{
    const std::string_view value = (*this)[key];
    return !value.empty() && value != "no";
}

std::string objectName(char type, ObjectId id)
{
    return type + std::to_string(id);
}

} // namespace kerbside::osm
