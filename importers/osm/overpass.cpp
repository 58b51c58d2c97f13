#include "importers/osm/overpass.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <charconv>

namespace kerbside::osm {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// `prefix` is the attribute's name between a space and an equals sign. Empty where the tag lacks it.
std::string_view attribute(std::string_view tag, std::string_view prefix)
{
    const std::size_t at = tag.find(prefix);
    const std::string_view rest = at == nowhere ? std::string_view() : tag.substr(at + prefix.size());
    return rest.empty() ? rest : rest.substr(1, rest.find(rest.front(), 1) - 1);
}

/// Of a way or a relation, as yet with no position.
Centre ownerOf(std::string_view tag)
{
    Centre owner{tag[1]};
    const std::string_view id = attribute(tag, " id=");
    std::from_chars(id.data(), id.data() + id.size(), owner.id);
    return owner;
}

/// An object keeps the first position that it is given.
void addCentre(Centre owner, std::string_view tag, std::vector<Centre>& centres)
{
    const auto longitude = parseNumber(attribute(tag, " lon="));
    const auto latitude = parseNumber(attribute(tag, " lat="));
    const bool known = !centres.empty() && centres.back().type == owner.type && centres.back().id == owner.id;
    if (!known && longitude && latitude && std::abs(*longitude) <= 180 && std::abs(*latitude) <= 90) {
        owner.degrees = {*longitude, *latitude};
        centres.push_back(owner);
    }
}

/// Overpass writes its remark after the last object that it could send.
std::string errorIn(std::string_view xml)
{
    constexpr std::size_t tailBytes = 4000;
    constexpr std::string_view opening = "<remark>";
    const std::string_view tail = xml.substr(xml.size() - std::min(xml.size(), tailBytes));
    const std::size_t at = tail.rfind(opening);
    const std::string_view rest = at == nowhere ? std::string_view() : tail.substr(at + opening.size());
    const std::string_view remark = trimmed(rest.substr(0, rest.find('<')));
    return std::string(remark.find("error") == nowhere ? std::string_view() : remark);
}

} // namespace

OverpassExtras readOverpassExtras(std::string_view xml, const Progress& progress)
{
    OverpassExtras extras{.error = errorIn(xml)};
    if (xml.find("center ") == nowhere && xml.find("/member>") == nowhere) {
        return extras;
    }
    std::string& plain = extras.plainXml.emplace(xml);
    Centre owner;
    for (std::size_t at = xml.find('<'), end = 0; at != nowhere; at = xml.find('<', end)) {
        end = xml.find(xml.substr(at).starts_with("<!--") ? "-->" : ">", at);
        if (end == nowhere) {
            break;
        }
        const std::string_view tag = xml.substr(at, end + 1 - at);
        const bool memberPoint =
            owner.type == 'r' && (tag.starts_with("<nd ") || tag == "<nd/>" || tag == "</nd>");
        if (tag.starts_with("<way ") || tag.starts_with("<relation ")) {
            progress.throwIfCancelled();
            owner = ownerOf(tag);
        } else if (memberPoint || tag.starts_with("<center ") || tag == "</center>") {
            addCentre(owner, tag, extras.centres);
            blank(plain, at, tag.size());
        }
    }
    return extras;
}

void blank(std::string& xml, std::size_t first, std::size_t size)
{
    for (std::size_t at = first; at < first + size; ++at) {
        xml[at] = xml[at] == '\n' ? '\n' : ' ';
    }
}

} // namespace kerbside::osm
