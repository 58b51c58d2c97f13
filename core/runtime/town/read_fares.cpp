#include "core/runtime/town/read_fares.h"

namespace kerbside::runtime {
namespace {

Money readMoney(Money amount, TownReader& reader)
{
    return reader.within(amount, 0, static_cast<double>(mostMoney), "the tariff");
}

Tariff readConstants(const auto& from, TownReader& reader)
{
    return {readMoney(from.base(), reader), readMoney(from.booking(), reader),
            readMoney(from.per_km(), reader), readMoney(from.per_minute(), reader),
            readMoney(from.minimum(), reader)};
}

Zoning readZoning(const schema::Tariff& from, TownReader& reader, std::size_t places)
{
    const char* const what = "a fare zone";
    Zoning zoning{.places = Table<PlaceId, ZoneId>(from.zones() != nullptr ? places : 0)};
    reader.each(from.zones(), [&](const schema::Zone* zone) {
        const ZoneId id = zoning.zones.add({reader.text(zone->name()), readMoney(zone->surcharge(), reader)});
        reader.require(zoning.zones[id].name.size() <= mostZoneNameBytes, what);
        reader.each(zone->places(), [&](std::uint32_t index) {
            if (const auto place = reader.index<PlaceId>(index, places, what)) {
                zoning.places[place] = id;
            }
        });
    });
    reader.each(from.fixed_fares(), [&](const schema::FixedFare* fixed) {
        zoning.fixedFares.push_back({reader.index<ZoneId>(fixed->one(), zoning.zones.size(), what),
                                     reader.index<ZoneId>(fixed->other(), zoning.zones.size(), what),
                                     readMoney(fixed->fare(), reader)});
    });
    return zoning;
}

} // namespace

void readFares(const schema::Tariff& from, TownReader& reader, Town& town)
{
    const char* const what = "the tariff";
    town.currency = reader.text(from.currency());
    town.wallet = from.wallet();

    FareRules rules{
        .zoning = std::make_shared<const Zoning>(readZoning(from, reader, town.places.size())),
        .roundTo = reader.within(from.round_to(), 1, static_cast<double>(mostMoney), what),
        .surgeStepPercent = reader.within(from.surge_step_percent(), 0, 100 * mostFareFactor, what),
        .surgeCapPercent = reader.within(from.surge_cap_percent(), 100, 100 * mostFareFactor, what),
        .money = {.before = town.currency}};
    rules.classes.front().tariff = readConstants(from, reader);
    reader.each(from.classes(), [&](const schema::ClassTariff* own) {
        if (const auto type = reader.index<VehicleTypeId>(own->type(), town.types.size(), what)) {
            rules.classes.push_back({town.types[type].name, type, readConstants(*own, reader)});
        }
    });
    reader.each(from.bands(), [&](const schema::TimeBand* band) {
        rules.bands.push_back({reader.within(band->from_minute(), 0, minutesInDay, what),
                               reader.within(band->to_minute(), 0, minutesInDay, what),
                               reader.within(band->per_mille(), 0, 1000 * mostFareFactor, what)});
    });
    if (const schema::MoneyFormat* money = from.money()) {
        rules.money = {reader.text(money->before()), reader.text(money->after()),
                       reader.within(money->decimals(), 0, 6, what), reader.text(money->point()),
                       reader.text(money->thousands())};
    }
    town.fares = std::make_shared<const FareRules>(std::move(rules));
}

} // namespace kerbside::runtime
