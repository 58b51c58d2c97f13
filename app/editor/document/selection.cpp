#include "app/editor/document/selection.h"

namespace kerbside::editor {

void Selection::select(const Subject& subject)
{
    if (subject != m_selected) {
        m_selected = subject;
        emit selectedChanged();
    }
}

void Selection::hover(const Subject& subject)
{
    if (subject != m_hovered) {
        m_hovered = subject;
        emit hoveredChanged();
    }
}

void Selection::moveTo(const TownPtr& town)
{
    m_selected = m_town ? survivorIn(*town) : Subject();
    m_hovered = {};
    m_town = town;
    emit selectedChanged();
    emit hoveredChanged();
}

Subject Selection::survivorIn(const Town& town) const
{
    if (const auto* place = std::get_if<PlaceId>(&m_selected)) {
        for (const PlaceId id : town.level().places.ids()) {
            if (town.level().places[id].id == m_town->level().places[*place].id) {
                return id;
            }
        }
        return {};
    }
    const bool sameGraph = town.bake->graph == m_town->bake->graph;
    return sameGraph && !std::holds_alternative<ProblemId>(m_selected) ? m_selected : Subject();
}

} // namespace kerbside::editor
