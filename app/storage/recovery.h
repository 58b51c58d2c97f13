// Copies of unsaved work, which outlive a program that is killed.
#pragma once

#include "app/storage/project_file.h"
#include "core/project/merge.h"

#include <QDateTime>
#include <QString>

#include <memory>
#include <vector>

class QLockFile;

namespace kerbside {

struct LostWork {
    /// The copy itself.
    QString copy;
    QDateTime keptAt;
    /// The project that it was to be saved to, if it had one.
    QString path;
    Work work;
    /// The work as it was last saved. A copy that release 0.1 made of a saved project does not have it.
    std::optional<Work> base;
    /// Why the copy cannot be read, with its path. Empty for a copy that can.
    std::string damage;
};

struct RestoredWork {
    Work work;
    /// A few words for each lost change that conflicts with the current work.
    std::vector<std::string> conflicts;
};

/// The current work with the lost changes made to it. The lost side is "theirs".
RestoredWork restoreLostWork(const Work& current, const LostWork& lost, ConflictWinner winner);

/// The project that the work was lost from, as it is on disk now. Where that project has gone or is damaged,
/// gives nameless work on the same levels, and makes that the base of `lost`, so that all of it is restored.
SavedWork openProjectOf(LostWork& lost);

/// The saved work, but with the levels and the import settings that restoring will give it, since the levels
/// may not read without them.
Work workToRestoreInto(const Work& saved, const LostWork& lost);

/// One running editor's copy. It is locked, so that another editor does not take it for lost.
class Recovery {
public:
    explicit Recovery(const QString& folder);
    /// Leaves the copy, if there is one.
    ~Recovery();

    /// Throws InputError where it cannot be written.
    void keep(const Work& work, const SavedWork& saved);
    void discard();

    /// The copies that no running editor holds, newest first, damaged ones included.
    std::vector<LostWork> lost() const;

private:
    QString m_folder;
    QString m_copy;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace kerbside
