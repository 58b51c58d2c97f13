#include "importers/osm/xml_pieces.h"

namespace kerbside::osm {
namespace {

/// Small enough for the parser's copies to stay in the processor's cache.
constexpr std::size_t pieceBytes = 500'000;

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
    if (xml.size() < 2 * pieceBytes || opening > pieceBytes / 10) {
        return;
    }
    m_ends.push_back(opening);
    while (m_ends.back() < xml.size()) {
        m_ends.push_back(nextObject(xml, m_ends.back() + pieceBytes));
    }
}

std::string XmlPieces::operator[](std::size_t index) const
{
    std::string piece(m_xml.substr(0, m_ends.front()));
    if (index > 0) {
        piece += m_xml.substr(m_ends.at(index - 1), m_ends.at(index) - m_ends.at(index - 1));
    }
    return index + 1 < size() ? std::move(piece) + "</osm>" : std::move(piece);
}

} // namespace kerbside::osm
