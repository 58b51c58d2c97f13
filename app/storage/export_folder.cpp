#include "app/storage/export_folder.h"

#include "app/storage/export_staging.h"
#include "app/storage/file_identity.h"
#include "app/storage/godot_imports.h"
#include "core/base/input_error.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonValue>
#include <QLockFile>

#include <algorithm>
#include <utility>

// The files that have changed are first written whole into a staging folder. Each is then renamed into place,
// the manifest last.

namespace kerbside {
namespace {

/// The files that a manifest lists, and the manifest's own name. Empty for any other file.
QStringList namesInManifest(const QString& path, const QString& ownName)
{
    QFile file(path);
    const bool opened = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QJsonDocument manifest = QJsonDocument::fromJson(opened ? file.readAll() : QByteArray());
    if (manifest[u"format"].toString() != "kerbside-export") {
        return {};
    }
    return manifest[u"files"].toVariant().toStringList() << ownName;
}

/// The files that are really in the parts of the folder where this manifest's exports write.
QStringList filesWithinReach(const QDir& folder, const ManifestPlace& place)
{
    QStringList names = folder.entryList(QDir::Files);
    if (!place.topFile.empty()) {
        const QString topFile = QString::fromUtf8(place.topFile);
        names.removeIf([&topFile](const QString& name) { return name != topFile; });
    }
    const QString subfolder = QString::fromUtf8(place.subfolder);
    const QDir below(folder.absoluteFilePath(subfolder));
    QDirIterator paths(below.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (paths.hasNext()) {
        names << subfolder + '/' + below.relativeFilePath(paths.next());
    }
    return names;
}

/// The files in the folder that an export with this manifest put there, whether or not that export finished.
QStringList exportedFilesIn(const QDir& folder, const ManifestPlace& place,
                            const std::vector<QDir>& leftovers)
{
    const QString manifest = QString::fromUtf8(place.path);
    QStringList listed = namesInManifest(folder.filePath(manifest), manifest);
    for (const QDir& staging : leftovers) {
        QStringList placed = namesInManifest(stagedPath(staging, manifest), manifest);
        placed.removeIf(
            [&staging](const QString& name) { return QFileInfo::exists(stagedPath(staging, name)); });
        listed << placed;
        // Release 0.1 moved the old manifest away before it placed the new one.
        if (!folder.exists(manifest)) {
            listed << namesInManifest(backupPath(staging, manifest), manifest);
        }
    }
    // Starting from the folder's real files keeps out whatever other paths a manifest has been given.
    QStringList names = listed.isEmpty() ? QStringList() : filesWithinReach(folder, place);
    names.removeIf([&listed](const QString& name) { return !listed.contains(name); });
    return names;
}

bool isBehindLink(const QDir& folder, const QString& name)
{
    const QString parent = QFileInfo(name).path();
    return resolvedPath(folder.filePath(parent)) !=
           QDir::cleanPath(resolvedPath(folder.path()) + '/' + parent);
}

/// What earlier exports have left in the folder.
struct EarlierFiles {
    QStringList replaceable;
    /// Those that go unless this export writes them again.
    QStringList removable;
};

EarlierFiles earlierFilesIn(const QDir& folder, const ManifestPlace& own, const std::vector<QDir>& leftovers)
{
    QStringList others;
    for (const ManifestPlace& place : allManifestPlaces) {
        if (place.path != own.path) {
            others << exportedFilesIn(folder, place, leftovers);
        }
    }
    QStringList mine = exportedFilesIn(folder, own, leftovers);
    const QStringList all = mine + others;
    mine.removeIf([&](const QString& name) { return others.contains(name) || isBehindLink(folder, name); });
    return {all, mine};
}

bool holds(const QString& path, const std::string& bytes)
{
    const QFileInfo existing(path);
    QFile file(path);
    return existing.isFile() && std::cmp_equal(existing.size(), bytes.size()) &&
           file.open(QIODevice::ReadOnly) && file.readAll().toStdString() == bytes;
}

/// Godot writes its own `.import` files, and rewrites ours. One is replaced only while it makes translations,
/// which then go with it.
bool isUpToDate(const QDir& folder, const ExportFile& file, EarlierFiles& earlier)
{
    const QString name = QString::fromStdString(file.name);
    if (!name.endsWith(".csv.import") || !QFileInfo(folder.filePath(name)).isFile()) {
        return holds(folder.filePath(name), file.bytes);
    }
    const std::optional<QStringList> translations = translationsMadeByGodot(folder, name);
    if (translations) {
        earlier.replaceable << name;
        earlier.removable << *translations;
    }
    return !translations;
}

void requireReplaceable(const QDir& folder, const QString& name, const QStringList& exported)
{
    const auto refuse = [&folder](const QString& entry, const std::string& cause) {
        throw InputError(folder.filePath(entry).toStdString(), "", cause);
    };
    for (qsizetype slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
        if (QFileInfo(folder.filePath(name.left(slash))).isFile()) {
            refuse(name.left(slash), "is a file, not a folder, so nothing was exported");
        }
    }
    const QFileInfo existing(folder.filePath(name));
    if (!existing.exists() && !existing.isSymLink()) {
        return;
    }
    if (existing.isDir()) {
        refuse(name, "is a folder, so nothing was exported");
    }
    const auto isExisting = [&](const QString& other) {
        return isSameFile(folder.filePath(other), existing.filePath());
    };
    if (!exported.contains(name) && std::ranges::none_of(exported, isExisting)) {
        refuse(name, "no export is known to have written this file, so nothing was exported. Move the file, "
                     "or choose another folder");
    }
    if (!existing.isWritable()) {
        refuse(name, "is read-only, so nothing was exported");
    }
}

/// Two exports at once could mix their files, and one would take the other's staging folder for a leftover.
void waitForOtherExports(QLockFile& lock, const QDir& folder, const Progress& progress)
{
    constexpr int tryMs = 200;
    constexpr int mostTries = 150;
    // The system does not let a running export's lock be removed, however old it is.
    lock.setStaleLockTime(10 * tryMs);
    for (int tries = 1; !lock.tryLock(tryMs); ++tries) {
        progress.throwIfCancelled();
        if (lock.error() != QLockFile::LockFailedError) {
            throw InputError(folder.path().toStdString(), "",
                             "cannot be written: the folder is read-only, or its disk is full");
        }
        if (tries == mostTries) {
            throw InputError(folder.path().toStdString(), "", "another export is still writing to it");
        }
    }
}

void replaceFiles(const QDir& folder, const Export& made, OutputGuard& guard, const Progress& progress)
{
    QLockFile lock(folder.filePath(".kerbside-export.lock"));
    waitForOtherExports(lock, folder, progress);
    std::vector<QDir> leftovers = leftoverStagingIn(folder);
    EarlierFiles earlier = earlierFilesIn(folder, made.manifest, leftovers);

    std::vector<const ExportFile*> changed;
    for (const ExportFile& file : made.files) {
        const QString name = QString::fromStdString(file.name);
        // Claiming every file would compare each with all the others, which takes a second for a large kit.
        if (!guard.roleOf(folder.filePath(name)).empty()) {
            guard.claim(folder.filePath(name));
        }
        earlier.removable.removeAll(name);
        if (!isUpToDate(folder, file, earlier)) {
            requireReplaceable(folder, name, earlier.replaceable);
            changed.push_back(&file);
        }
    }
    // Another spelling of a new file's name must not remove that file.
    for (const ExportFile& file : made.files) {
        guard.protect(folder.filePath(QString::fromStdString(file.name)), "the exported file");
    }
    QStringList names = earlier.removable;
    names.removeIf([&](const QString& name) { return !guard.roleOf(folder.filePath(name)).empty(); });
    names.removeDuplicates();

    ExportStaging staging(folder);
    for (const ExportFile* file : changed) {
        names << QString::fromStdString(file->name);
        staging.stage(names.back(), file->bytes);
        progress.throwIfCancelled();
    }
    staging.placeAll(names);
    for (QDir& leftover : leftovers) {
        leftover.removeRecursively();
    }
}

} // namespace

void writeExport(const QString& folder, const Export& made, OutputGuard guard, const Progress& progress)
{
    const bool existed = QFileInfo::exists(folder);
    if (!QDir().mkpath(folder)) {
        throw InputError(folder.toStdString(), "",
                         existed ? "is a file, not a folder" : "the folder cannot be made");
    }
    try {
        replaceFiles(QDir(folder), made, guard, progress);
    } catch (const std::exception&) {
        if (!existed) {
            QDir().rmdir(folder);
        }
        throw;
    }
}

} // namespace kerbside
