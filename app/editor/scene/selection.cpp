#include "app/editor/scene/selection.h"

#include "app/editor/document/survivors.h"

#include <algorithm>
#include <set>

namespace kerbside::editor {
namespace {

std::vector<Subject> eachOnce(const std::vector<Subject>& subjects)
{
    std::set<Subject> seen{Subject()};
    std::vector<Subject> kept;
    for (const Subject& subject : subjects) {
        if (seen.insert(subject).second) {
            kept.push_back(subject);
        }
    }
    return kept;
}

} // namespace

const Subject& Selection::selected() const
{
    static const Subject nothing;
    return m_all.empty() ? nothing : m_all.back();
}

bool Selection::holds(const Subject& subject) const
{
    return std::ranges::find(m_all, subject) != m_all.end();
}

void Selection::select(const Subject& subject)
{
    selectAll({subject});
}

void Selection::inspect(const Subject& subject)
{
    select(subject);
    if (!m_all.empty()) {
        emit inspected();
    }
}

void Selection::selectAll(const std::vector<Subject>& subjects)
{
    m_awaited.clear();
    if (std::vector<Subject> chosen = eachOnce(subjects); chosen != m_all) {
        m_all = std::move(chosen);
        announcePick();
        emit selectedChanged();
    }
}

void Selection::announcePick()
{
    emit picked();
    if (!m_all.empty()) {
        emit inspected();
    }
}

void Selection::toggle(const Subject& subject)
{
    std::vector<Subject> chosen = m_all;
    if (std::erase(chosen, subject) == 0) {
        chosen.push_back(subject);
    }
    selectAll(chosen);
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
    const std::vector<Subject> arrived = subjectsWithId(*town, std::exchange(m_awaited, {}));
    if (!arrived.empty()) {
        m_all = arrived;
    } else if (m_town) {
        m_all = eachOnce(survivors(*m_town, m_all, *town));
    }
    m_hovered = {};
    m_town = town;
    if (!arrived.empty()) {
        announcePick();
    }
    emit selectedChanged();
    emit hoveredChanged();
}

} // namespace kerbside::editor
