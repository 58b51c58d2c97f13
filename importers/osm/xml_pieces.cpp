#include "importers/osm/xml_pieces.h"

namespace kerbside::osm {
namespace {

/// Small enough for the parser's copies to stay in the processor's cache.
constexpr std::size_t pieceBytes = 100'000;

/// Or the end of the text.
std::size_t nextObject(std::string_view xml, std::size_t from)
{
    for (std::size_t at = xml.find('<', from); at != std::string_view::npos; at = xml.find('<', at + 1)) {
        const std::string_view rest = xml.substr(at);
        if (rest.starts_with("<node ") || rest.starts_with("<way ") || rest.starts_with("<relation ")) {
            return at;
        }
    }
    return xml.size();
}

} // namespace

XmlPieces::XmlPieces(std::string_view xml) : m_xml(xml)
{
    const std::size_t opening = nextObject(xml, 0);
    if (xml.size() < 2 * pieceBytes || opening > pieceBytes / 2) {
        m_ends.push_back(xml.size());
        return;
    }
    m_ends.push_back(opening);
    while (m_ends.back() < xml.size()) {
        m_ends.push_back(nextObject(xml, m_ends.back() + pieceBytes));
    }
}

std::string XmlPieces::text(std::size_t first, std::size_t last) const
{
    const std::size_t start = m_ends.at(first > 0 ? first - 1 : 0);
    const std::string_view opening = m_xml.substr(0, m_ends.front());
    const std::string_view objects = m_xml.substr(start, m_ends.at(last) - start);
    const std::string_view closing = last + 1 < size() ? "</osm>" : "";
    std::string text;
    text.reserve(opening.size() + objects.size() + closing.size());
    text.append(opening).append(objects).append(closing);
    return text;
}

std::size_t XmlPieces::offsetInFile(std::size_t first, std::size_t offset) const
{
    return first == 0 || offset < m_ends.front() ? offset : offset - m_ends.front() + m_ends.at(first - 1);
}

} // namespace kerbside::osm
