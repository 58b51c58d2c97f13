#include "importers/osm/osm_data.h"

#include "core/base/text.h"

namespace kerbside::osm {

void Tags::add(std::string_view key, std::string_view value)
{
    for (const std::string_view part : {key, value}) {
        m_packed += trimmed(part.substr(0, part.find('\0')));
        m_packed += '\0';
    }
}

std::string_view Tags::operator[](std::string_view key) const
{
    for (std::size_t at = 0; at < m_packed.size();) {
        const std::string_view name(m_packed.c_str() + at);
        const std::string_view value(m_packed.c_str() + at + name.size() + 1);
        if (name == key) {
            return value;
        }
        at += name.size() + value.size() + 2;
    }
    return {};
}

void Tags::forEach(const std::function<void(std::string_view key, std::string_view value)>& visit) const
{
    for (std::size_t at = 0; at < m_packed.size();) {
        const std::string_view key(m_packed.c_str() + at);
        const std::string_view value(m_packed.c_str() + at + key.size() + 1);
        visit(key, value);
        at += key.size() + value.size() + 2;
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
