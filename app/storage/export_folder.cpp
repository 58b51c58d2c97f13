#include "app/storage/export_folder.h"

#include "app/storage/file_identity.h"
#include "app/storage/safe_file.h"
#include "core/base/input_error.h"
#include "importers/common/source.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QTemporaryDir>

#include <algorithm>

// An export is first written whole into a hidden staging folder, as "new-NAME". Each file is then renamed
// into place, the manifest last, and the file that it replaces is kept in the staging folder as "old-NAME".

namespace kerbside {
namespace {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// The files that a manifest lists, and the manifest's own name. Empty for any other file.
QStringList namesInManifest(const QString& path)
{
    QFile file(path);
    const bool opened = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QJsonDocument manifest = QJsonDocument::fromJson(opened ? file.readAll() : QByteArray());
    if (manifest[u"format"].toString() != "kerbside-export") {
        return {};
    }
    return manifest[u"files"].toVariant().toStringList() << QString::fromUtf8(manifestName);
}

/// The staging folders of exports that were killed.
std::vector<QDir> leftoversIn(const QDir& folder)
{
    const auto isStaged = [](const QString& name) {
        return name.startsWith("new-") || name.startsWith("old-");
    };
    std::vector<QDir> leftovers;
    for (const QString& name :
         folder.entryList({".kerbside-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        const QDir staging(folder.filePath(name));
        if (std::ranges::all_of(staging.entryList(everyEntry), isStaged)) {
            leftovers.push_back(staging);
        }
    }
    return leftovers;
}

/// The files in the folder that an export put there, whether or not that export finished.
QStringList exportedFilesIn(const QDir& folder, const std::vector<QDir>& leftovers)
{
    const QString manifest = QString::fromUtf8(manifestName);
    QStringList listed = namesInManifest(folder.filePath(manifest));
    for (const QDir& staging : leftovers) {
        QStringList placed = namesInManifest(staging.filePath("new-" + manifest));
        placed.removeIf([&staging](const QString& name) { return staging.exists("new-" + name); });
        listed << placed;
        // Release 0.1 moved the old manifest away before it placed the new one.
        if (!folder.exists(manifest)) {
            listed << namesInManifest(staging.filePath("old-" + manifest));
        }
    }
    // Only what is really in the folder, whatever paths a manifest has been given.
    QStringList names = folder.entryList(QDir::Files);
    names.removeIf([&listed](const QString& name) { return !listed.contains(name); });
    return names;
}

void requireReplaceable(const QDir& folder, const QString& name, const QStringList& exported)
{
    const QFileInfo existing(folder.filePath(name));
    const auto refuse = [&existing](const std::string& cause) {
        throw InputError(existing.filePath().toStdString(), "", cause);
    };
    if (!existing.exists() && !existing.isSymLink()) {
        return;
    }
    if (existing.isDir()) {
        refuse("is a folder, so nothing was exported");
    }
    const auto isExisting = [&](const QString& other) {
        return isSameFile(folder.filePath(other), existing.filePath());
    };
    if (std::ranges::none_of(exported, isExisting)) {
        refuse("no export is known to have written this file, so nothing was exported. Move the file, or "
               "choose another folder");
    }
    if (!existing.isWritable()) {
        refuse("is read-only, so nothing was exported");
    }
}

/// In one step, even where `to` exists.
bool moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(nativePath(from), nativePath(to), error);
    return !error;
}

/// Puts the staged file of this name in place or, where there is none, takes the folder's file away.
bool place(const QDir& folder, const QDir& staging, const QString& name)
{
    const QString target = folder.filePath(name);
    const QString backup = staging.filePath("old-" + name);
    if (!staging.exists("new-" + name)) {
        return moveOver(target, backup);
    }
    if (QFileInfo::exists(target)) {
        std::error_code error;
        std::filesystem::create_hard_link(nativePath(target), nativePath(backup), error);
        // Not every file system has hard links.
        if (error && !QFile::copy(target, backup)) {
            return false;
        }
    }
    return moveOver(staging.filePath("new-" + name), target);
}

bool takeBack(const QDir& folder, const QDir& staging, const QString& name)
{
    return staging.exists("old-" + name) ? moveOver(staging.filePath("old-" + name), folder.filePath(name))
                                         : QFile::remove(folder.filePath(name));
}

void placeAll(const QDir& folder, QTemporaryDir& staging, const QStringList& names)
{
    for (qsizetype done = 0; done < names.size(); ++done) {
        if (place(folder, staging.path(), names[done])) {
            continue;
        }
        const QString failed = folder.filePath(names[done]);
        bool restored = true;
        while (done-- > 0) {
            restored = takeBack(folder, staging.path(), names[done]) && restored;
        }
        staging.setAutoRemove(restored);
        throw InputError(failed.toStdString(), "",
                         restored
                             ? "cannot be replaced, so nothing was exported"
                             : "cannot be replaced; the old files are in " + staging.path().toStdString());
    }
}

void stage(const QDir& folder, const QTemporaryDir& staging, const ExportFile& file)
{
    const QString name = QString::fromStdString(file.name);
    const QString staged = staging.filePath("new-" + name);
    try {
        SafeFile writer(staged);
        writer.write(file.bytes);
        writer.commit();
    } catch (const InputError& error) {
        // The message names the file that the user asked for, since the staging folder will be gone.
        throw InputError(
            QString::fromUtf8(error.what()).replace(staged, folder.filePath(name)).toStdString());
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

void replaceFiles(const QDir& folder, const ExportFiles& files, OutputGuard& guard, const Progress& progress)
{
    QLockFile lock(folder.filePath(".kerbside-export.lock"));
    waitForOtherExports(lock, folder, progress);
    std::vector<QDir> leftovers = leftoversIn(folder);
    const QStringList exported = exportedFilesIn(folder, leftovers);

    QStringList written;
    for (const ExportFile& file : files) {
        written << QString::fromStdString(file.name);
        guard.claim(folder.filePath(written.back()));
        requireReplaceable(folder, written.back(), exported);
    }
    // The guard now protects the new files too, which leaves those that this export no longer writes.
    QStringList removed = exported;
    removed.removeIf([&](const QString& name) { return !guard.roleOf(folder.filePath(name)).empty(); });

    QTemporaryDir staging(folder.filePath(".kerbside-XXXXXX"));
    if (!staging.isValid()) {
        throw InputError(folder.path().toStdString(), "",
                         "cannot be written: " + staging.errorString().toStdString());
    }
    for (const ExportFile& file : files) {
        stage(folder, staging, file);
        progress.throwIfCancelled();
    }
    placeAll(folder, staging, removed + written);
    for (QDir& leftover : leftovers) {
        leftover.removeRecursively();
    }
}

std::optional<NameList> readList(const std::string& path, const QString& base, const std::string& encoding)
{
    if (path.empty()) {
        return std::nullopt;
    }
    const Source source =
        loadSource(QDir(base).filePath(QString::fromStdString(path)).toStdString(), encoding);
    if (source.binary) {
        throw InputError(source.name, "", "is not text; expected one name a line");
    }
    return NameList::parse(source.name, source.content);
}

} // namespace

void writeExport(const QString& folder, const ExportFiles& files, OutputGuard guard, const Progress& progress)
{
    const bool existed = QFileInfo::exists(folder);
    if (!QDir().mkpath(folder)) {
        throw InputError(folder.toStdString(), "",
                         existed ? "is a file, not a folder" : "the folder cannot be made");
    }
    try {
        replaceFiles(QDir(folder), files, guard, progress);
    } catch (const std::exception&) {
        if (!existed) {
            QDir().rmdir(folder);
        }
        throw;
    }
}

ExportLists readExportLists(const Settings& settings, const QString& base)
{
    return {readList(settings.exports.destinationsFile, base, settings.importing.encoding),
            readList(settings.exports.variablesFile, base, settings.importing.encoding)};
}

} // namespace kerbside
