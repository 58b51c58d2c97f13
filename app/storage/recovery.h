// Copies of unsaved work, which outlive a program that is killed.
#pragma once

#include "app/storage/project_file.h"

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
};

/// One running editor's copy. It is locked, so that another editor does not take it for lost.
class Recovery {
public:
    explicit Recovery(const QString& folder);
    /// Leaves the copy, if there is one.
    ~Recovery();

    /// Throws InputError where it cannot be written.
    void keep(const Work& work, const QString& path);
    void discard();

    /// The copies that no running editor holds, newest first.
    std::vector<LostWork> lost() const;

private:
    QString m_folder;
    QString m_copy;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace kerbside
