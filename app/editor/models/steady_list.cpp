#include "app/editor/models/steady_list.h"

namespace kerbside::editor {

void SteadyList::refill(std::size_t count, const std::function<void()>& replace)
{
    const int before = m_count;
    const auto after = static_cast<int>(count);
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_count = after;
        endRemoveRows();
    }
    replace();
    if (m_count > 0) {
        announceChanges();
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_count = after;
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

void SteadyList::announceChanges()
{
    emit dataChanged(index(0), index(m_count - 1));
}

} // namespace kerbside::editor
