#include "importers/recognise.h"

#include "core/base/text.h"
#include "importers/common/words.h"

namespace kerbside {
namespace {

/// The name of the first element, past any declaration and comments.
std::string_view xmlRoot(std::string_view text)
{
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const std::string_view close = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(close);
        text = end == std::string_view::npos ? std::string_view() : trimmed(text.substr(end + close.size()));
    }
    return text.starts_with('<') ? text.substr(1, text.find_first_of(" \t\n/>") - 1) : std::string_view();
}

} // namespace

Format recognise(const Source& source)
{
    const std::string_view text = trimmed(source.content);
    if (source.binary) {
        // A PBF file names its first block within its first few bytes.
        return text.substr(0, 32).find("OSMHeader") != std::string_view::npos ? Format::OpenStreetMap
                                                                              : Format::Unknown;
    }
    if (isOneOf(xmlRoot(text), {"osm", "osmChange"})) {
        return Format::OpenStreetMap;
    }
    if (text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*")) {
        return Format::Json;
    }
    return Format::Unknown;
}

} // namespace kerbside
