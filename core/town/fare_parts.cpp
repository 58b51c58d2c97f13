#include "core/town/fare_parts.h"

#include "core/fares/pricing.h"

namespace kerbside {
namespace {

class FareWriter : PartWriter {
public:
    FareWriter(flatbuffers::FlatBufferBuilder& into, const Bake& bake)
        : PartWriter(into), m_settings(bake.settings.fare),
          m_rules(Pricing(bake.settings, bake.zoning).rules())
    {
    }

    Offset<schema::Tariff> write()
    {
        const Zoning& zoning = *m_rules.zoning;
        const auto currency = text(m_settings.currency);
        const auto classes = anyStructs(std::span(m_rules.classes).subspan(1), [](const CabClass& own) {
            const auto [base, booking, perKm, perMinute, minimum] = own.tariff;
            return schema::ClassTariff(indexOf(own.type), base, booking, perKm, perMinute, minimum);
        });
        const auto bands = anyStructs(m_rules.bands, [](const TimeBand& band) {
            return schema::TimeBand(band.fromMinute, band.toMinute, band.perMille);
        });
        const auto zones =
            zoning.zones.empty() ? 0 : tables(zoning.zones.ids(), [this](ZoneId id) { return zone(id); });
        const auto fixedFares = anyStructs(zoning.fixedFares, [](const FixedFare& fixed) {
            return schema::FixedFare(indexOf(fixed.one), indexOf(fixed.other), fixed.fare);
        });
        const auto format = money();
        const Tariff& cab = m_settings.tariff;
        return schema::CreateTariff(builder(), cab.base, cab.booking, cab.perKm, cab.perMinute, cab.minimum,
                                    currency, m_settings.wallet, classes, bands, zones, fixedFares,
                                    m_rules.roundTo, m_rules.surgeStepPercent, m_rules.surgeCapPercent,
                                    format);
    }

private:
    Offset<schema::Zone> zone(ZoneId id)
    {
        const Zoning& zoning = *m_rules.zoning;
        std::vector<std::uint32_t> inside;
        for (const PlaceId place : zoning.places.ids()) {
            if (zoning.places[place] == id) {
                inside.push_back(indexOf(place));
            }
        }
        const auto name = text(zoning.zones[id].name);
        return schema::CreateZone(builder(), name, zoning.zones[id].surcharge,
                                  builder().CreateVector(inside));
    }

    Offset<schema::MoneyFormat> money()
    {
        const auto before = text(m_rules.money.before);
        const auto after = text(m_rules.money.after);
        const auto point = text(m_rules.money.point);
        return schema::CreateMoneyFormat(builder(), before, after, m_rules.money.decimals, point,
                                         text(m_rules.money.thousands));
    }

    const FareSettings& m_settings;
    FareRules m_rules;
};

} // namespace

flatbuffers::Offset<schema::Tariff> writeFareParts(flatbuffers::FlatBufferBuilder& builder, const Bake& bake)
{
    return FareWriter(builder, bake).write();
}

} // namespace kerbside
