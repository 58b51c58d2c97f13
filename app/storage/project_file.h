// Opens what the user named, a project or level files, and saves projects.
#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace kerbside {

/// Level files and what the designer has done to them.
struct Work {
    /// Absolute where they come from a project. A town that was started empty has none.
    QStringList levels;
    Project project;

    bool operator==(const Work&) const = default;
};

/// Work as it is on disk. Everything here throws InputError, with the file and the cause.
struct SavedWork {
    /// Empty where level files were opened directly.
    QString path;
    QByteArray bytes;
    Work work;
};

/// By its extension or, failing that, by how it starts.
bool isProjectFile(const QString& path);

/// One project file, or any number of level files. The levels are not read.
SavedWork openWork(const QStringList& paths);

/// Imports the levels with the project's import settings.
std::shared_ptr<const Level> readLevels(const Work& work, const Progress& progress = {});

/// The text of a project at `path`, to which its paths are relative. With no path, they stay absolute.
QByteArray projectBytes(const Work& work, const QString& path);
Work workFromBytes(const QByteArray& bytes, const QString& path);

/// Replaces the file whole or not at all, and never one from a newer Kerbside. Work that is as it was
/// `opened` gets the same bytes back, however they were laid out.
SavedWork saveWork(const Work& work, const QString& path, const SavedWork& opened = {});

} // namespace kerbside
