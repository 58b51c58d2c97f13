#include "app/storage/export_folder.h"

#include "app/storage/safe_file.h"
#include "core/base/input_error.h"
#include "importers/common/source.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <algorithm>

namespace kerbside {
namespace {

struct Rename {
    QString from;
    QString to;
};

QStringList lastExportIn(const QDir& folder)
{
    QFile manifest(folder.filePath(QString::fromUtf8(manifestName)));
    const QByteArray bytes = manifest.open(QIODevice::ReadOnly) ? manifest.readAll() : QByteArray();
    const QJsonArray listed = QJsonDocument::fromJson(bytes)[u"files"].toArray();
    // Only what is really in the folder, whatever paths the manifest has been given.
    QStringList names = folder.entryList(QDir::Files);
    names.removeIf([&listed](const QString& name) { return !listed.contains(name); });
    return names;
}

/// Old files go into `staging` and new ones come out of it, so that every step can be taken back.
std::vector<Rename> stage(const QDir& folder, const ExportFiles& files, const QTemporaryDir& staging)
{
    QStringList old = lastExportIn(folder);
    std::vector<Rename> renames;
    for (const ExportFile& file : files) {
        const QString name = QString::fromStdString(file.name);
        const QFileInfo existing(folder.filePath(name));
        if (existing.exists() && (!existing.isFile() || !existing.isWritable())) {
            throw InputError(existing.filePath().toStdString(), "",
                             existing.isFile() ? "is read-only, so nothing was exported"
                                               : "is a folder, so nothing was exported");
        }
        if (existing.exists() && !old.contains(name)) {
            old << name;
        }
        SafeFile staged(staging.filePath("new-" + name));
        staged.write(file.bytes);
        staged.commit();
        renames.push_back({staging.filePath("new-" + name), existing.filePath()});
    }
    for (const QString& name : old) {
        renames.insert(renames.begin(), {folder.filePath(name), staging.filePath("old-" + name)});
    }
    return renames;
}

void replaceFiles(const QDir& folder, const ExportFiles& files)
{
    QTemporaryDir staging(folder.filePath(".kerbside-XXXXXX"));
    if (!staging.isValid()) {
        throw InputError(folder.path().toStdString(), "",
                         "cannot be written: " + staging.errorString().toStdString());
    }
    const std::vector<Rename> renames = stage(folder, files, staging);
    for (std::size_t done = 0; done < renames.size(); ++done) {
        if (QDir().rename(renames[done].from, renames[done].to)) {
            continue;
        }
        const Rename& failed = renames[done];
        bool restored = true;
        while (done-- > 0) {
            restored = QDir().rename(renames[done].to, renames[done].from) && restored;
        }
        staging.setAutoRemove(restored);
        throw InputError((failed.from.startsWith(staging.path()) ? failed.to : failed.from).toStdString(), "",
                         restored
                             ? "cannot be replaced, so nothing was exported"
                             : "cannot be replaced; the old files are in " + staging.path().toStdString());
    }
}

std::optional<NameList> readList(const std::string& path, const QString& base)
{
    if (path.empty()) {
        return std::nullopt;
    }
    const Source source = loadSource(QDir(base).filePath(QString::fromStdString(path)).toStdString());
    if (source.binary) {
        throw InputError(source.name, "", "is not text; expected one name a line");
    }
    return NameList::parse(source.name, source.content);
}

} // namespace

void writeExport(const QString& folder, const ExportFiles& files)
{
    const bool existed = QFileInfo::exists(folder);
    if (!QDir().mkpath(folder)) {
        throw InputError(folder.toStdString(), "",
                         existed ? "is a file, not a folder" : "the folder cannot be made");
    }
    try {
        replaceFiles(QDir(folder), files);
    } catch (const InputError&) {
        if (!existed) {
            QDir().rmdir(folder);
        }
        throw;
    }
}

ExportLists readExportLists(const ExportSettings& settings, const QString& base)
{
    return {readList(settings.destinationsFile, base), readList(settings.variablesFile, base)};
}

} // namespace kerbside
