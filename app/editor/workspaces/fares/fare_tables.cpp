#include "app/editor/workspaces/fares/fare_tables.h"

#include "app/editor/base/wording.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/editing/outline_editing.h"
#include "core/project/vehicle_types.h"

#include <algorithm>
#include <cmath>

namespace kerbside::editor {
namespace {

void require(bool holds, const QString& otherwise)
{
    if (!holds) {
        throw InputError(otherwise.toStdString());
    }
}

template <class Item>
std::vector<Item> without(std::vector<Item> items, std::size_t row)
{
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(row));
    return items;
}

double numberWithin(QString text, double lowest, double highest)
{
    const std::optional<double> value =
        parseNumber(text.remove('%').remove(u'×').replace(',', '.').toStdString());
    require(value && *value >= lowest && *value <= highest,
            RuleTable::tr("type a number from %1 to %2").arg(lowest).arg(highest));
    return value.value();
}

using Mix = std::vector<std::pair<std::string, double>>;

Mix mixOf(const Settings& settings)
{
    return parseMix(settings.traffic.cabMix).value_or(Mix());
}

double percentOfFleet(const Settings& settings, const std::string& type)
{
    const Mix mix = mixOf(settings);
    const auto found = std::ranges::find(mix, type, &Mix::value_type::first);
    return found == mix.end() ? 0 : found->second;
}

void setMix(Project& project, Mix mix, const std::string& type, double percent)
{
    std::erase_if(mix, [&type](const auto& share) { return share.first == type; });
    if (percent > 0) {
        mix.emplace_back(type, percent);
    }
    std::vector<std::string> parts;
    parts.reserve(mix.size());
    for (const auto& [name, share] : mix) {
        parts.push_back(name + "=" + QString::number(share).toStdString());
    }
    require(parseMix(joined(parts, ", ")).has_value(),
            RuleTable::tr("the shares of the fleet add up to over 100%"));
    project.settings["fleet.mix"] = joined(parts, ", ");
}

/// The class table's columns. The constants follow these.
enum ClassColumn : std::size_t { Type, Extra, Share, FirstConstant };

} // namespace

FareTable::FareTable(Document& document, const TariffDraft& draft, const QString& noun)
    : RuleTable(document, noun), m_draft(draft)
{
    connect(&draft, &TariffDraft::adopted, this, &RuleTable::refresh);
}

QString FareTable::shown(Money amount) const
{
    return amountText(amount, settings().fare.money());
}

int FareTable::typed(const QString& text) const
{
    const std::optional<Money> amount = moneyTyped(text, settings().fare.money());
    require(amount && *amount <= mostMoney, tr("type an amount from 0 to %1").arg(shown(mostMoney)));
    return static_cast<int>(amount.value());
}

std::vector<RuleTable::Column> BandTable::columns() const
{
    return {{tr("From")}, {tr("Until")}, {tr("Fare ×")}};
}

std::vector<std::vector<RuleTable::Cell>> BandTable::cells() const
{
    std::vector<std::vector<Cell>> rows;
    rows.reserve(settings().fare.bands.size());
    for (const TimeBand& band : settings().fare.bands) {
        rows.push_back({{asText(timeOfDayText(band.fromMinute))},
                        {asText(timeOfDayText(band.toMinute))},
                        {asText(factorText(band.perMille, 3))}});
    }
    return rows;
}

void BandTable::addRow(Project& project) const
{
    // The night, the two rush hours, and then any hour that is free.
    std::vector<TimeBand> offers{{22 * 60, 6 * 60, 1500}, {450, 570, 1200}, {990, 1110, 1200}};
    for (std::int32_t minute = 0; minute < minutesInDay; minute += 30) {
        offers.push_back({minute, minute + 30, 1200});
    }
    std::vector<TimeBand> bands = settings().fare.bands;
    bands.emplace_back();
    const bool isFound = std::ranges::any_of(offers, [&bands](const TimeBand& offer) {
        bands.back() = offer;
        return parseBands(bandsText(bands)).has_value();
    });
    require(isFound, tr("the bands already fill the day"));
    project.settings["fare.bands"] = bandsText(bands);
}

void BandTable::setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const
{
    std::vector<TimeBand> bands = settings().fare.bands;
    if (column == 2) {
        bands.at(row).perMille =
            static_cast<std::int32_t>(std::lround(1000 * numberWithin(text, 0, mostFareFactor)));
    } else {
        const std::optional<std::int32_t> minute =
            parseTimeOfDay((text.contains(':') ? text : text + ":00").toStdString());
        require(minute.has_value(), tr("type a time of day, such as 22:00"));
        (column == 0 ? bands.at(row).fromMinute : bands.at(row).toMinute) = minute.value();
    }
    require(parseBands(bandsText(bands)).has_value(), tr("two bands would overlap"));
    project.settings["fare.bands"] = bandsText(bands);
}

void BandTable::removeRow(Project& project, std::size_t row) const
{
    project.settings["fare.bands"] = bandsText(without(settings().fare.bands, row));
}

std::vector<RuleTable::Column> ClassTable::columns() const
{
    QStringList types;
    for (const VehicleType& type : vehicleTypes(settings())) {
        types.append(asText(type.name));
    }
    return {{tr("Type"), types.mid(1)},
            {tr("Extra %")},
            {tr("% of fleet")},
            {tr("Base")},
            {tr("Booking")},
            {tr("Per km")},
            {tr("Per minute")},
            {tr("Minimum")}};
}

std::vector<std::vector<RuleTable::Cell>> ClassTable::cells() const
{
    std::vector<std::vector<Cell>> rows;
    for (const WrittenClass& own : settings().fare.classes) {
        const VehicleTypeId type = typeNamed(vehicleTypes(settings()), own.name);
        std::vector<Cell>& row = rows.emplace_back(std::vector<Cell>{
            {QString::number(type ? static_cast<int>(type.index()) - 1 : -1), asText(own.name)},
            {QString::number(own.extraPercent)},
            {QString::number(percentOfFleet(settings(), own.name))}});
        const Tariff followed =
            WrittenClass{.extraPercent = own.extraPercent}.tariffBeside(settings().fare.tariff);
        for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
            const std::optional<Money> amount = own.constants.at(i);
            row.push_back(
                {amount ? shown(*amount) : QString(), shown(followed.*tariffConstants.at(i).member)});
        }
    }
    return rows;
}

void ClassTable::addRow(Project& project) const
{
    constexpr int usualPercent = 25;
    std::vector<WrittenClass> classes = settings().fare.classes;
    const VehicleTypes types = vehicleTypes(settings());
    const auto free = std::find_if(types.begin() + 1, types.end(), [&classes](const VehicleType& type) {
        return std::ranges::count(classes, type.name, &WrittenClass::name) == 0;
    });
    require(free != types.end(),
            tr("every vehicle type has a tariff. Add a type in the Map workspace's Vehicles tab"));
    classes.push_back({.name = free->name, .extraPercent = usualPercent});
    project.settings["fare.classes"] = classesText(classes);
    if (mixOf(settings()).empty()) {
        setMix(project, {}, free->name, usualPercent);
    }
}

void ClassTable::setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const
{
    std::vector<WrittenClass> classes = settings().fare.classes;
    WrittenClass& own = classes.at(row);
    if (column == Share) {
        setMix(project, mixOf(settings()), own.name, numberWithin(text, 0, 100));
        return;
    }
    if (column == Type) {
        own.name = vehicleTypes(settings())[VehicleTypeId(text.toUInt() + 1)].name;
    } else if (column == Extra) {
        own.extraPercent = std::llround(numberWithin(text.isEmpty() ? "0" : text, -100, 900));
    } else {
        own.constants.at(column - FirstConstant) =
            text.isEmpty() ? std::nullopt : std::optional<Money>(typed(text));
    }
    require(parseClasses(classesText(classes)).has_value(), tr("that type already has a tariff"));
    project.settings["fare.classes"] = classesText(classes);
}

void ClassTable::removeRow(Project& project, std::size_t row) const
{
    project.settings["fare.classes"] = classesText(without(settings().fare.classes, row));
}

std::vector<RuleTable::Column> ZoneTable::columns() const
{
    return {{tr("Name")}, {tr("Surcharge")}};
}

std::vector<std::vector<RuleTable::Cell>> ZoneTable::cells() const
{
    std::vector<std::vector<Cell>> rows;
    rows.reserve(project().zones.size());
    for (const DrawnZone& zone : project().zones) {
        rows.push_back({{asText(zone.name)}, {shown(zone.surcharge)}});
    }
    return rows;
}

void ZoneTable::addRow(Project& /*project*/) const
{
    require(false, tr("a zone is drawn on the map"));
}

void ZoneTable::setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const
{
    DrawnZone zone = project.zones.at(row);
    if (column == 0) {
        zone.name = text.toStdString();
    } else {
        zone.surcharge = text.isEmpty() ? 0 : typed(text);
    }
    changeZone(project, zone);
}

void ZoneTable::removeRow(Project& project, std::size_t row) const
{
    deleteZone(project, std::string(project.zones.at(row).id));
}

std::vector<RuleTable::Column> FixedFareTable::columns() const
{
    QStringList names;
    for (const DrawnZone& zone : project().zones) {
        names.append(asText(zone.name));
    }
    return {{tr("Between"), names}, {tr("And"), names}, {tr("Fare")}};
}

std::vector<std::vector<RuleTable::Cell>> FixedFareTable::cells() const
{
    const std::vector<DrawnZone>& zones = project().zones;
    const auto cellOf = [&zones](const std::string& id) {
        return Cell{QString::number(std::ranges::find(zones, id, &DrawnZone::id) - zones.begin()),
                    tr("Gone")};
    };
    std::vector<std::vector<Cell>> rows;
    rows.reserve(project().fixedFares.size());
    for (const FixedFareEdit& fixed : project().fixedFares) {
        rows.push_back({cellOf(fixed.one), cellOf(fixed.other), {shown(fixed.fare)}});
    }
    return rows;
}

void FixedFareTable::addRow(Project& project) const
{
    const FareSettings& fare = settings().fare;
    const std::size_t count = project.zones.size();
    // Pairs of two zones come before a zone with itself.
    for (std::size_t pair = count; pair < count * (count + 1); ++pair) {
        const FixedFareEdit offer{.one = project.zones[pair % count].id,
                                  .other = project.zones[(pair % count + pair / count) % count].id,
                                  .fare = static_cast<int>(fare.targetMean.value_or(fare.tariff.minimum))};
        if (std::ranges::none_of(project.fixedFares, [&offer](const FixedFareEdit& fixed) {
                return std::minmax(fixed.one, fixed.other) == std::minmax(offer.one, offer.other);
            })) {
            setFixedFare(project, offer);
            return;
        }
    }
    require(false, count == 0 ? tr("draw a zone first") : tr("every pair of zones has a fixed fare"));
}

void FixedFareTable::setCell(Project& project, std::size_t row, std::size_t column, const QString& text) const
{
    FixedFareEdit fixed = project.fixedFares.at(row);
    if (column == 2) {
        fixed.fare = typed(text);
    } else {
        (column == 0 ? fixed.one : fixed.other) = project.zones.at(text.toUInt()).id;
    }
    setFixedFare(project, fixed);
}

void FixedFareTable::removeRow(Project& project, std::size_t row) const
{
    project.fixedFares = without(project.fixedFares, row);
}

} // namespace kerbside::editor
