#include "app/storage/run/draft_file.h"

#include "app/storage/file_identity.h"
#include "app/storage/run/database.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace kerbside {
namespace {

void removeDraft(const QString& path)
{
    QFile::remove(path + "-journal");
    QFile::remove(path);
}

/// Those of any run file, and those of the target whatever it is called.
void removeLeftovers(const QFileInfo& target)
{
    const QRegularExpression draftName("^((?:.*\\.kerbrun|" + QRegularExpression::escape(target.fileName()) +
                                       ")\\.[0-9a-f]{8}\\.part)(?:\\.lock)?$");
    const QDir folder = target.dir();
    for (const QString& name : folder.entryList({"*.part", "*.part.lock"}, QDir::Files | QDir::Hidden)) {
        const QRegularExpressionMatch match = draftName.match(name);
        if (!match.hasMatch()) {
            continue;
        }
        const QString draft = folder.filePath(match.captured(1));
        QLockFile lock(draft + ".lock");
        // A lock is stale only when its program has gone, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock(0)) {
            removeDraft(draft);
        }
    }
}

} // namespace

DraftFile::DraftFile(const QString& target)
    : m_target(resolvedPath(target)),
      m_path(m_target + "." + QUuid::createUuid().toString(QUuid::Id128).left(8) + ".part"),
      m_lock(m_path + ".lock")
{
    const QFileInfo existing(m_target);
    if (isStream(target) || existing.isDir()) {
        throw DatabaseError("it is not a plain file");
    }
    if (existing.exists() && !existing.isWritable()) {
        throw DatabaseError("it is read-only");
    }
    QDir().mkpath(existing.path());
    removeLeftovers(existing);
    // Where the lock cannot be made, the draft cannot either, and its error gives the cause.
    m_lock.tryLock(0);
    QFile file(m_path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw DatabaseError(file.errorString().toStdString());
    }
}

DraftFile::~DraftFile()
{
    removeDraft(m_path);
}

void DraftFile::publish() const
{
    std::error_code error;
    std::filesystem::rename(nativePath(m_path), nativePath(m_target), error);
    if (error) {
        throw DatabaseError(error.message());
    }
    // SQLite would play the journal of an earlier, killed recording back into this one.
    QFile::remove(m_target + "-journal");
}

} // namespace kerbside
