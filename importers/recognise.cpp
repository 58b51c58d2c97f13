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

std::string_view pastComments(std::string_view text)
{
    while (text.starts_with(';')) {
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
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
    if (text.starts_with('<')) {
        return xmlRoot(text) == "OpenDRIVE" ? Format::OpenDrive : Format::Unknown;
    }
    if (pastComments(text).starts_with("[gd_")) {
        return Format::Godot;
    }
    const std::string firstLine = asciiLower(text.substr(0, std::min<std::size_t>(text.find('\n'), 20)));
    for (const std::string_view opening :
         {"begin map", "begin level", "begin actor", "begin object", "begin_splines"}) {
        if (firstLine.starts_with(opening)) {
            return Format::Unreal;
        }
    }
    const bool isJson =
        text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
    return isJson ? Format::Json : Format::OtherText;
}

std::string whatItIs(const Source& source)
{
    const std::string_view start = source.content;
    if (start.starts_with("\xc1\x83\x2a\x9e")) {
        return "this is a binary Unreal asset, so export the level as T3D or with kerbside_unreal.py";
    }
    if (start.starts_with("RSRC") || start.starts_with("RSCC")) {
        return "this is a binary Godot scene, so save it as .tscn";
    }
    if (start.starts_with("PK\x03\x04")) {
        return "this is a workbook or a zip archive, so save the sheet as CSV or unpack it";
    }
    return "this is not a level in any known format";
}

} // namespace kerbside
