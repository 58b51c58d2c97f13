#include "app/editor/workspaces/fares/journey_table.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"
#include "app/editor/drawing/mesh.h"
#include "core/base/units.h"

#include <algorithm>
#include <numeric>

namespace kerbside::editor {
namespace {

QStringList cellsOf(const Level& level, const Journey& journey, const Pricing& pricing)
{
    const bool miles = pricing.settings().distanceUnit == DistanceUnit::Miles;
    return {asText(placeLabel(level.places[journey.from])), asText(placeLabel(level.places[journey.to])),
            numberText(journey.travel.lengthM() / (miles ? metresPerMile : 1000), 2) +
                (miles ? " mi" : " km"),
            clockText(journey.travel.seconds()),
            asText(moneyAsText(pricing.fare(journey), pricing.rules().money))};
}

/// Of the places that the journeys use.
Table<PlaceId, std::int64_t> ranksByName(const Level& level, const std::vector<Journey>& journeys)
{
    Table<PlaceId, std::int64_t> ranks(level.places.size());
    std::vector<std::pair<std::string_view, PlaceId>> names;
    for (const Journey& journey : journeys) {
        for (const PlaceId id : {journey.from, journey.to}) {
            if (std::exchange(ranks[id], 1) == 0) {
                names.emplace_back(placeLabel(level.places[id]), id);
            }
        }
    }
    std::ranges::sort(names);
    for (std::int64_t rank = 0; const auto& [name, id] : names) {
        ranks[id] = rank++;
    }
    return ranks;
}

std::vector<std::uint32_t> sortedOrder(const Level& level, const std::vector<Journey>& journeys,
                                       const Pricing& pricing, int column, bool descending,
                                       const Progress& progress)
{
    const Table<PlaceId, std::int64_t> ranks = ranksByName(level, journeys);
    std::vector<std::pair<std::int64_t, std::uint32_t>> keyed;
    keyed.reserve(journeys.size());
    for (const Journey& journey : journeys) {
        const std::array<std::int64_t, 5> keys{
            ranks[journey.from] << 32U | ranks[journey.to], ranks[journey.to] << 32U | ranks[journey.from],
            journey.travel.millimetres, journey.travel.milliseconds, pricing.fare(journey)};
        const std::int64_t key = keys.at(static_cast<std::size_t>(column));
        keyed.emplace_back(descending ? -key : key, keyed.size());
    }
    progress.throwIfCancelled();
    std::ranges::sort(keyed);
    std::vector<std::uint32_t> order;
    order.reserve(keyed.size());
    for (const auto& [key, index] : keyed) {
        order.push_back(index);
    }
    return order;
}

} // namespace

QString journeyText(const Level& level, const Journey& journey, const Pricing& pricing)
{
    const QStringList cells = cellsOf(level, journey, pricing);
    return JourneyTable::tr("%1 to %2: %3").arg(cells[0], cells[1], cells.mid(2).join(", "));
}

void JourneyTable::show(const TownPtr& town, const JourneyList& journeys)
{
    refill(journeys->size(), [&] {
        m_town = town;
        m_journeys = journeys;
        // Until they are sorted, rows keep their places and any new ones come last.
        const std::size_t kept = m_order.size() <= journeys->size() ? m_order.size() : 0;
        m_order.resize(journeys->size());
        std::iota(m_order.begin() + static_cast<std::ptrdiff_t>(kept), m_order.end(),
                  static_cast<std::uint32_t>(kept));
    });
    reorder();
}

void JourneyTable::price(const Pricing& pricing, bool settle)
{
    refill(m_order.size(), [&] { m_pricing = pricing; });
    if (settle && m_column == Fare && m_sortedAt != pricing) {
        reorder();
    }
}

void JourneyTable::sortBy(int column)
{
    m_descending = column == m_column && !m_descending;
    m_column = std::clamp<int>(column, From, Fare);
    reorder();
    emit sorted();
}

void JourneyTable::reorder()
{
    if (!m_town) {
        return;
    }
    m_sortedAt = m_pricing;
    m_sorting.start([this, town = m_town, journeys = m_journeys, pricing = m_sortedAt, column = m_column,
                     descending = m_descending](const Progress& progress) {
        return [this, order = sortedOrder(town->level(), *journeys, pricing, column, descending, progress)] {
            refill(order.size(), [&] { m_order = order; });
        };
    });
}

QVariant JourneyTable::data(const QModelIndex& index, int /*role*/) const
{
    if (!index.isValid() || index.row() >= std::ssize(m_order)) {
        return QStringList();
    }
    return cellsOf(m_town->level(), journeyAt(index.row()), m_pricing);
}

QHash<int, QByteArray> JourneyTable::roleNames() const
{
    return {{Qt::UserRole, "cells"}};
}

FareMatrix::FareMatrix()
{
    m_cells.draw = [this](const View& view, Mesh& mesh) { draw(view, mesh); };
}

void FareMatrix::show(const TownPtr& town)
{
    m_town = town;
    m_names.clear();
    for (const PlaceId place : town->bake->journeys->places) {
        m_names.append(asText(placeLabel(town->level().places[place])));
    }
    emit changed();
    emit m_cells.changed();
}

void FareMatrix::price(const Pricing& pricing)
{
    m_pricing = pricing;
    emit m_cells.changed();
}

const Journey* FareMatrix::journeyAt(int row, int column) const
{
    if (row == column || std::min(row, column) < 0 || std::max(row, column) >= m_names.size()) {
        return nullptr;
    }
    return &m_town->bake->journeys->all.at(
        static_cast<std::size_t>(row * (m_names.size() - 1) + column - (column > row ? 1 : 0)));
}

QString FareMatrix::describe(int row, int column) const
{
    const Journey* journey = journeyAt(row, column);
    return journey != nullptr ? journeyText(m_town->level(), *journey, m_pricing) : QString();
}

void FareMatrix::draw(const View& view, Mesh& mesh) const
{
    if (m_names.size() < 2) {
        return;
    }
    const auto fareOf = [this](const Journey& journey) {
        return static_cast<double>(m_pricing.fare(journey));
    };
    const auto [cheapest, dearest] = std::ranges::minmax(m_town->bake->journeys->all, {}, fareOf);
    const Vec2 cell = view.sizePx * (1 / static_cast<double>(m_names.size()));
    for (int row = 0; row < m_names.size(); ++row) {
        for (int column = 0; column < m_names.size(); ++column) {
            if (const Journey* journey = journeyAt(row, column)) {
                const Pose middle{{(column + 0.5) * cell.x, view.sizePx.y - (row + 0.5) * cell.y}, {1, 0}};
                mesh.box(middle, {}, cell * 0.5 - Vec2{0.5, 0.5}, 1,
                         {scaleColour(fareOf(*journey), fareOf(cheapest), fareOf(dearest)), 1});
            }
        }
    }
}

} // namespace kerbside::editor
