// One step of the undo history, which holds only what the step changed.
#pragma once

#include "app/storage/project_file.h"
#include "core/editing/project_difference.h"

#include <QUndoCommand>

#include <functional>
#include <optional>

namespace kerbside::editor {

class UndoStep : public QUndoCommand {
public:
    /// Is given the work as undo or redo leaves it, and must make `current` equal to that.
    using Adopt = std::function<void(Work)>;

    /// `current` is the document's work, and must outlive the step. Steps in a row merge where they have the
    /// same `series`, unless that is -1.
    UndoStep(const QString& name, const Work& current, const Work& wanted, int series, Adopt adopt);

    void redo() override;
    void undo() override;
    int id() const override { return m_series; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    void finish(Work work);

    const Work& m_current;
    ProjectDifference m_difference;
    /// Whichever list of level files is not in use. Absent where the step does not change them.
    std::optional<QStringList> m_otherLevels;
    int m_series;
    Adopt m_adopt;
};

} // namespace kerbside::editor
