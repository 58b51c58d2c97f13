#include "importers/common/vocabulary.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace kerbside {
namespace {

enum class Outcome { Foreign, Read, Unreadable };

Outcome readIf(bool understood)
{
    return understood ? Outcome::Read : Outcome::Unreadable;
}

/// A bare tag means yes.
std::optional<bool> flagIn(std::string_view value)
{
    return value.empty() ? std::optional(true) : parseFlag(value);
}

Outcome readFlag(std::string_view value, bool& flag)
{
    flag = flagIn(value).value_or(flag);
    return readIf(flagIn(value).has_value());
}

Outcome readLength(std::string_view value, Space space, double lowestM, double highestM,
                   std::optional<double>& length)
{
    const auto metres = parseLength(value, space.toMetres(1.0));
    const bool sound = metres && *metres >= lowestM && *metres <= highestM;
    length = sound ? metres : length;
    return readIf(sound);
}

Outcome readSpeed(std::string text, Marks& marks)
{
    std::ranges::replace(text, ',', '.');
    const auto speed = parseSpeed(text);
    const bool sound = speed && *speed >= fromKph(1) && *speed <= fromKph(limits::speedKph);
    marks.speedMps = sound ? speed : marks.speedMps;
    return readIf(sound);
}

Outcome readLanes(std::string_view value, Marks& marks)
{
    const std::vector<std::string_view> parts = splitList(value, ',');
    std::array<int, 2> lanes{0, -1};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<double> count = parseNumber(parts[i]);
        if (i >= lanes.size() || !count || *count < 0 || *count > limits::lanes ||
            *count != std::floor(*count)) {
            return Outcome::Unreadable;
        }
        lanes.at(i) = static_cast<int>(*count);
    }
    marks.lanes = lanes[0] > 0 ? std::optional(lanes) : marks.lanes;
    return readIf(lanes[0] > 0);
}

/// The value of Road and Landmark is yes, no or a name.
bool readNamedFlag(std::string_view value, std::string& name)
{
    const auto flag = flagIn(value);
    if (!flag) {
        name = value;
    }
    return flag.value_or(true);
}

Outcome readRoadTag(const std::string& key, std::string_view value, Space space, Marks& marks)
{
    if (key == "road") {
        marks.isRoad = readNamedFlag(value, marks.roadName);
        return Outcome::Read;
    }
    if (key == "oneway") {
        marks.reversed = value == "-1";
        marks.oneWay = marks.reversed ? std::optional(true) : flagIn(value);
        return readIf(marks.oneWay.has_value());
    }
    if (key == "roundabout" || key == "closed") {
        return readFlag(value, key == "closed" ? marks.closed : marks.roundabout);
    }
    if (key == "width") {
        return readLength(value, space, limits::narrowestM, limits::widthM, marks.widthM);
    }
    if (isOneOf(key, {"speed", "maxspeed", "speedlimit", "speedkph", "speedmph"})) {
        return readSpeed(std::string(value) + (key == "speedmph" && parseNumber(value) ? "mph" : ""), marks);
    }
    if (key == "class") {
        marks.roadClass = roadClassNamed(value);
        return readIf(marks.roadClass.has_value());
    }
    if (key == "section") {
        const auto number = parseNumber(value);
        if (!number || std::abs(*number) > limits::section || *number != std::floor(*number)) {
            return Outcome::Unreadable;
        }
        marks.section = static_cast<int>(*number);
        return Outcome::Read;
    }
    if (key == "lanes") {
        return readLanes(value, marks);
    }
    if (key == "surface") {
        marks.surface = value;
        return Outcome::Read;
    }
    return Outcome::Foreign;
}

Outcome readPlaceTag(const std::string& key, std::string_view value, Space space, Marks& marks)
{
    if (key == "name") {
        marks.name = value;
        return Outcome::Read;
    }
    // Keys cannot repeat in metadata or properties, so the second of a pair of houses is "address2".
    if (key.starts_with("address") && key.find_first_not_of("0123456789", 7) == std::string::npos) {
        if (!value.empty() && std::ranges::count(marks.addresses, value) == 0) {
            marks.addresses.emplace_back(value);
        }
        return readIf(!value.empty());
    }
    if (key == "landmark") {
        marks.landmark = readNamedFlag(value, marks.landmarkName);
        return Outcome::Read;
    }
    if (key == "signals") {
        return readFlag(value, marks.hasSignals);
    }
    if (key == "obstacle") {
        marks.obstacle = flagIn(value).value_or(true);
        return Outcome::Read;
    }
    return key == "radius" || key == "height"
               ? readLength(value, space, 0, key == "radius" ? limits::widthM : limits::heightM,
                            key == "radius" ? marks.radiusM : marks.heightM)
               : Outcome::Foreign;
}

Outcome readAreaTag(const std::string& key, std::string_view value, Marks& marks)
{
    // OpenStreetMap's keys such as building:levels describe a part, and are not this tag.
    if ((key != "building" && key != "water") || value.find_first_of(":=") != std::string_view::npos) {
        return Outcome::Foreign;
    }
    if (flagIn(value).value_or(true)) {
        marks.area = key == "building" ? AreaKind::Building : AreaKind::Water;
    } else {
        marks.notBuilding = marks.notBuilding || key == "building";
    }
    return Outcome::Read;
}

Outcome readTag(std::string_view tag, Space space, Marks& marks)
{
    const std::size_t divider = tag.find_first_of(":=");
    if (divider == std::string_view::npos && !streetOfAddress(tag).empty()) {
        return readPlaceTag("address", tag, space, marks);
    }
    const std::string key = bareKey(tag.substr(0, divider));
    const std::string_view value = divider == std::string_view::npos ? "" : trimmed(tag.substr(divider + 1));
    Outcome outcome = readRoadTag(key, value, space, marks);
    if (outcome == Outcome::Foreign) {
        outcome = readPlaceTag(key, value, space, marks);
    }
    if (outcome == Outcome::Foreign) {
        outcome = readAreaTag(key, value, marks);
    }
    if (outcome == Outcome::Unreadable) {
        marks.unreadable.emplace_back(tag);
    }
    return outcome;
}

/// "Street_High_Street" is one of "Street_*", and "house_no=4" one of "house_no:*".
void notePattern(std::string_view tag, TagPatterns& patterns)
{
    constexpr std::size_t mostPatterns = 100;
    const std::size_t divider = tag.find_first_of(":=");
    const std::size_t stem = divider != std::string_view::npos ? divider : tag.find('_', 1);
    std::string pattern(tag.substr(0, stem));
    // A rule cannot hold these.
    if (pattern.empty() || pattern.find_first_of(";*") != std::string::npos ||
        patterns.size() >= mostPatterns) {
        return;
    }
    if (stem != std::string_view::npos) {
        pattern += stem == divider ? ":*" : "_*";
    }
    patterns.try_emplace(pattern, tag);
}

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

} // namespace

void Marks::takePlaceFrom(const Marks& own)
{
    addresses = own.addresses;
    landmark = own.landmark;
    obstacle = own.obstacle;
    hasSignals = own.hasSignals;
    unreadable = own.unreadable;
}

struct Vocabulary::Rules {
    std::vector<std::pair<QRegularExpression, QString>> all;

    /// What every rule that matches makes of a tag.
    std::vector<std::string> translations(std::string tag) const
    {
        std::vector<std::string> found;
        if (const std::size_t divider = tag.find_first_of(":="); divider != std::string::npos) {
            tag[divider] = ':';
        }
        for (const auto& [pattern, target] : all) {
            const QString text = QString::fromStdString(tag);
            if (pattern.match(text).hasMatch()) {
                found.push_back(
                    QString(text).replace(pattern, target).replace('_', ' ').trimmed().toStdString());
            }
        }
        return found;
    }
};

Vocabulary::Vocabulary(Space space, const Context& context) : m_space(space), m_ownTags(&context.ownTags)
{
    Rules parsed;
    for (const std::string_view rule : splitList(context.settings.tags, ';')) {
        const std::size_t equals = rule.find('=');
        const QString from = QString::fromStdString(std::string(trimmed(rule.substr(0, equals))));
        const QString pattern = QRegularExpression::escape(from).replace("\\*", "(.*?)");
        parsed.all.emplace_back(
            QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                               QRegularExpression::CaseInsensitiveOption),
            QString::fromStdString(std::string(trimmed(rule.substr(equals + 1)))).replace('$', '\\'));
    }
    m_rules = std::make_shared<const Rules>(std::move(parsed));
}

Marks Vocabulary::read(const std::vector<std::string>& tags, const std::string& label) const
{
    Marks marks;
    if (!label.empty()) {
        for (const std::string& translation : m_rules->translations(label)) {
            readTag(translation, m_space, marks);
        }
    }
    for (const std::string& tag : tags) {
        const std::vector<std::string> translations = m_rules->translations(std::string(trimmed(tag)));
        Marks overruled;
        if (readTag(trimmed(tag), m_space, translations.empty() ? marks : overruled) == Outcome::Foreign) {
            notePattern(trimmed(tag), *m_ownTags);
        }
        for (const std::string& translation : translations) {
            readTag(translation, m_space, marks);
        }
    }
    return marks;
}

std::string_view streetOfAddress(std::string_view text)
{
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos || !isDigit(text.front())) {
        return {};
    }
    // A house number has at most one letter in a row, which "2nd" and "4way" do not.
    const std::string_view number = text.substr(0, space);
    const auto isLetter = [](char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; };
    const auto word =
        std::ranges::adjacent_find(number, [&](char a, char b) { return isLetter(a) && isLetter(b); });
    const std::string_view street = trimmed(text.substr(space));
    const bool hasWords =
        std::ranges::count_if(street, [&](char byte) { return isLetter(byte) || (byte & 0x80) != 0; }) > 2;
    return word == number.end() && hasWords ? street : std::string_view();
}

std::string bareKey(std::string_view key)
{
    std::string bare = asciiLower(key);
    std::erase_if(bare, [](char byte) { return !isDigit(byte) && (byte < 'a' || byte > 'z'); });
    return bare;
}

} // namespace kerbside
