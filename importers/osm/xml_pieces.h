// Cuts a large OpenStreetMap XML file into documents that can be parsed side by side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kerbside::osm {

/// Each piece is the file's own opening and a run of its objects. The cuts are guesses, but a wrong one, such
/// as one inside a comment, ends a piece that is not well-formed. So the pieces before the first such one
/// hold what the file does.
class XmlPieces {
public:
    /// The text must outlive this. A small file is one piece.
    explicit XmlPieces(std::string_view xml);

    std::size_t size() const { return m_ends.size(); }
    /// The pieces from `first` to `last` as one document.
    std::string text(std::size_t first, std::size_t last) const;
    /// For an offset in a document that starts with the piece `first`.
    std::size_t offsetInFile(std::size_t first, std::size_t offset) const;

private:
    std::string_view m_xml;
    /// The first piece is the opening alone.
    std::vector<std::size_t> m_ends;
};

} // namespace kerbside::osm
