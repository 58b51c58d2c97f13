#include "importers/opendrive/elements.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

namespace kerbside::opendrive {

std::string text(Xml node, const char* name)
{
    return std::string(trimmed(node.attribute(name).value()));
}

void Elements::fail(Xml node, const std::string& cause) const
{
    const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, node.offset_debug()));
    throw InputError(m_source.name, lineAndColumn(m_source.content, offset), cause);
}

void Elements::leaveOut(Xml node, std::string_view kind, std::string_view reason)
{
    while (node && std::string_view(node.name()) != "road") {
        node = node.parent();
    }
    std::string road = "road " + text(node, "id");
    if (m_listed.insert(fmt::format("{}\n{}\n{}", kind, reason, road)).second) {
        skip(m_level, kind, reason, std::move(road));
    }
}

double Elements::number(Xml node, const std::string& name, std::optional<double> absent) const
{
    const pugi::xml_attribute attribute = node.attribute(name.c_str());
    const auto value = attribute ? parseNumber(attribute.value()) : absent;
    if (!value) {
        fail(node, attribute
                       ? fmt::format("{} should be a finite number, not {}", name, excerpt(attribute.value()))
                       : fmt::format("<{}> has no {}", node.name(), name));
    }
    return *value;
}

Cubic Elements::cubic(Xml node, const std::string& suffix) const
{
    return {number(node, "a" + suffix, 0), number(node, "b" + suffix, 0), number(node, "c" + suffix, 0),
            number(node, "d" + suffix, 0)};
}

Profile Elements::profile(Xml parent, const char* element, const char* start, double fromS) const
{
    Profile profile;
    for (const Xml piece : parent.children(element)) {
        profile.pieces.push_back({fromS + number(piece, start, 0), cubic(piece)});
    }
    sortAlong(profile.pieces);
    return profile;
}

std::optional<double> Elements::speed(Xml node)
{
    const std::string most = text(node, "max");
    const std::string unit = text(node, "unit");
    const auto speed = parseSpeed(most + (unit.empty() ? "m/s" : unit));
    if (speed && *speed >= fromKph(1) && *speed <= fromKph(limits::speedKph)) {
        return speed;
    }
    if (!isOneOf(most, {"", "no limit", "undefined"})) {
        leaveOut(node, "speed limit", fmt::format("it is not a speed from 1 to {} km/h", limits::speedKph));
    }
    return std::nullopt;
}

} // namespace kerbside::opendrive
