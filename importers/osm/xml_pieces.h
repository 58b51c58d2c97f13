// Cuts a large OpenStreetMap XML file into documents that can be parsed side by side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kerbside::osm {

/// Each piece is the file's own opening and a run of its objects. The cuts are guesses, but a wrong one, such
/// as one inside a comment, leaves a piece that is not well-formed. So if all parse, they hold what the file
/// does.
class XmlPieces {
public:
    /// The text must outlive this. A small file has no pieces.
    explicit XmlPieces(std::string_view xml);

    std::size_t size() const { return m_ends.size(); }
    std::string operator[](std::size_t index) const;

private:
    std::string_view m_xml;
    /// The first piece is the opening alone.
    std::vector<std::size_t> m_ends;
};

} // namespace kerbside::osm
