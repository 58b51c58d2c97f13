#include "app/editor/document/undo_step.h"

namespace kerbside::editor {

UndoStep::UndoStep(const QString& name, const Work& current, const Work& wanted, int series, Adopt adopt)
    : QUndoCommand(name), m_current(current), m_difference(current.project, wanted.project), m_series(series),
      m_adopt(std::move(adopt))
{
    if (wanted.levels != current.levels) {
        m_otherLevels = wanted.levels;
    }
}

void UndoStep::redo()
{
    Work work = m_current;
    m_difference.apply(work.project);
    finish(std::move(work));
}

void UndoStep::undo()
{
    Work work = m_current;
    m_difference.revert(work.project);
    finish(std::move(work));
}

void UndoStep::finish(Work work)
{
    if (m_otherLevels) {
        work.levels.swap(*m_otherLevels);
    }
    m_adopt(std::move(work));
}

bool UndoStep::mergeWith(const QUndoCommand* later)
{
    // The stack has already made the later step.
    Project before = m_current.project;
    static_cast<const UndoStep*>(later)->m_difference.revert(before);
    m_difference.revert(before);
    m_difference = ProjectDifference(before, m_current.project);
    setObsolete(before == m_current.project);
    return true;
}

} // namespace kerbside::editor
