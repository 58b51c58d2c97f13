#include "app/editor/workspaces/map/address_table.h"

#include "app/editor/base/fuzzy_query.h"
#include "app/editor/base/wording.h"
#include "app/editor/layers/verdict_artist.h"

#include <QColor>

#include <algorithm>

namespace kerbside::editor {
namespace {

enum Column { Address, Name, Street, Outcome, Walk, Nudge, Pinned };
enum Role { Cells = Qt::UserRole, Symbol, Tint, Selected };

std::string streetOf(const Town& town, PlaceId id)
{
    const std::optional<Stop>& stop = town.stops().verdicts[id].stop;
    return stop ? roadInWords(town.level().roads[town.graph().edges[stop->lanePoint.edge].road]) : "";
}

QStringList cellsOf(const Town& town, PlaceId id)
{
    const Place& place = town.level().places[id];
    const Verdict& verdict = town.stops().verdicts[id];
    QString outcome = styleOf(verdict).name;
    const Refusal rule = verdict.stop || !verdict.refused ? verdict.overridden : verdict.refused->refusal;
    if (rule != Refusal::None && !verdict.disabled) {
        outcome += ": " + codeText(refusalCode(rule)).toLower();
    }
    return {asText(place.address),
            asText(place.name),
            asText(streetOf(town, id)),
            outcome,
            verdict.stop ? lengthText(verdict.stop->walkM) : QString(),
            verdict.stop ? numberText(verdict.stop->nudgeM, 2) + " m" : QString(),
            verdict.pinned ? AddressTable::tr("Yes") : QString()};
}

struct SortKey {
    bool blank = false;
    QString text;
    double number = 0;
};

SortKey sortKey(const Town& town, PlaceId id, int column)
{
    const Place& place = town.level().places[id];
    const Verdict& verdict = town.stops().verdicts[id];
    switch (column) {
    case Name:
        return {place.name.empty(), asText(place.name).toCaseFolded()};
    case Street:
        return {!verdict.stop, asText(streetOf(town, id)).toCaseFolded()};
    case Outcome:
        return {false, {}, static_cast<double>(static_cast<int>(kindOf(verdict)))};
    case Walk:
        return {!verdict.stop, {}, verdict.stop ? verdict.stop->walkM : 0};
    case Nudge:
        return {!verdict.stop, {}, verdict.stop ? verdict.stop->nudgeM : 0};
    case Pinned:
        return {false, {}, verdict.pinned ? 0.0 : 1.0};
    default:
        const auto [street, number] = addressOrder(place.address);
        return {place.address.empty(), asText(street).toCaseFolded(), static_cast<double>(number)};
    }
}

/// Slips are only forgiven where nothing matches as it was typed.
std::vector<PlaceId> placesMatching(const Town& town, const QString& filter, int verdict)
{
    FuzzyQuery query(filter.toStdString());
    std::vector<PlaceId> exact;
    std::vector<PlaceId> nearby;
    for (const Gazetteer::Entry* entry : town.gazetteer->matching("")) {
        if (!entry->place ||
            (verdict > 0 && static_cast<int>(kindOf(town.stops().verdicts[entry->place])) != verdict - 1)) {
            continue;
        }
        if (const std::optional<int> cost = query.cost(entry->key)) {
            (*cost < FuzzyQuery::slipCost ? exact : nearby).push_back(entry->place);
        }
    }
    return exact.empty() ? nearby : exact;
}

/// Blank cells come last either way.
void sortPlaces(const Town& town, int column, bool descending, std::vector<PlaceId>& places)
{
    Table<PlaceId, SortKey> keys(town.level().places.size());
    for (const PlaceId id : places) {
        keys[id] = sortKey(town, id, column);
    }
    std::ranges::stable_sort(places, [&](PlaceId first, PlaceId second) {
        const SortKey& a = keys[descending ? second : first];
        const SortKey& b = keys[descending ? first : second];
        if (a.blank != b.blank) {
            return keys[second].blank;
        }
        const int order = a.text.compare(b.text);
        return order != 0 ? order < 0 : a.number < b.number;
    });
}

} // namespace

AddressTable::AddressTable()
{
    connect(this, &AddressTable::asked, this, &AddressTable::arrange);
}

void AddressTable::show(const TownPtr& town)
{
    m_town = town;
    const bool byStops = m_verdict > 0 || m_sortColumn > Name;
    if (!byStops && !m_job.running() && m_listed && m_listed->gazetteer == town->gazetteer) {
        refill(m_rows.size(), [&] { m_listed = town; });
    } else {
        arrange();
    }
}

void AddressTable::arrange()
{
    if (!m_town) {
        return;
    }
    m_job.start([this, town = m_town, filter = m_filter, verdict = m_verdict, column = m_sortColumn,
                 descending = m_descending](const Progress& progress) {
        std::vector<PlaceId> places = placesMatching(*town, filter, verdict);
        progress.throwIfCancelled();
        sortPlaces(*town, column, descending, places);
        return [this, town, places] {
            refill(places.size(), [&] {
                m_listed = town;
                m_rows = places;
            });
            emit arranged();
            emit selectedRowChanged();
        };
    });
}

void AddressTable::mark(std::vector<PlaceId> selected)
{
    std::ranges::sort(selected);
    if (selected != m_selected) {
        refill(m_rows.size(), [&] { m_selected = std::move(selected); });
        emit selectedRowChanged();
    }
}

void AddressTable::sortBy(int column)
{
    m_descending = column == m_sortColumn && !m_descending;
    m_sortColumn = column;
    emit asked();
}

Row AddressTable::row(int index) const
{
    const PlaceId place = m_rows.at(static_cast<std::size_t>(index));
    Row row{.title = cellsOf(*m_listed, place).join('\t')};
    if (m_listed->bake->level == m_town->bake->level) {
        row.subject = place;
        row.area.include(m_town->level().places[place].pos.xy());
        if (const std::optional<Stop>& stop = m_town->stops().verdicts[place].stop) {
            row.area.include(stop->pos.xy());
        }
    }
    return row;
}

QStringList AddressTable::verdictNames()
{
    QStringList names{tr("Any verdict")};
    for (const VerdictStyle& kind : verdictStyles) {
        names.append(kind.name);
    }
    return names;
}

QString AddressTable::note() const
{
    const std::size_t all = m_listed ? m_listed->level().places.size() : 0;
    return m_rows.size() == all ? countText(all)
                                : tr("%1 of %2").arg(countText(m_rows.size()), countText(all));
}

int AddressTable::selectedRow() const
{
    const auto row = m_selected.size() == 1 ? std::ranges::find(m_rows, m_selected.front()) : m_rows.end();
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

QVariant AddressTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count()) {
        return {};
    }
    const PlaceId place = m_rows.at(static_cast<std::size_t>(index.row()));
    const VerdictStyle& look = styleOf(m_listed->stops().verdicts[place]);
    switch (role) {
    case Cells:
        return cellsOf(*m_listed, place);
    case Symbol:
        return QString(look.stops ? "dot" : "close");
    case Tint:
        return QColor(look.colour.rgb);
    case Selected:
        return std::ranges::binary_search(m_selected, place);
    default:
        return {};
    }
}

QHash<int, QByteArray> AddressTable::roleNames() const
{
    return {{Cells, "cells"}, {Symbol, "symbol"}, {Tint, "tint"}, {Selected, "selected"}};
}

} // namespace kerbside::editor
