#include "app/editor/models/choice_list.h"

#include <QClipboard>
#include <QGuiApplication>

namespace kerbside::editor {

void ChoiceList::choose(int index)
{
    if (has(index)) {
        m_lastClicked = index;
        emit chosen(index);
    }
}

void ChoiceList::click(int index, int modifiers)
{
    const auto held = Qt::KeyboardModifiers::fromInt(m_takesSeveral && has(index) ? modifiers : 0);
    if (held.testFlag(Qt::ShiftModifier)) {
        const int from = std::min(m_lastClicked, count() - 1);
        emit spanned(std::min(from, index), std::max(from, index));
    } else if (held.testFlag(Qt::ControlModifier)) {
        m_lastClicked = index;
        emit toggled(index);
    } else {
        choose(index);
    }
}

void ChoiceList::select(int index)
{
    if (has(index)) {
        m_lastClicked = index;
        emit spanned(index, index);
    }
}

void ChoiceList::selectAll()
{
    if (count() > 0) {
        emit spanned(0, count() - 1);
    }
}

void ChoiceList::copy(int index) const
{
    if (has(index)) {
        const Row copied = row(index);
        QStringList parts{copied.title, copied.value, copied.detail};
        parts.removeAll(QString());
        QGuiApplication::clipboard()->setText(parts.join('\t'));
    }
}

} // namespace kerbside::editor
