#include "app/storage/recovery.h"

#include "app/storage/safe_file.h"
#include "core/base/input_error.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace kerbside {
namespace {

std::unique_ptr<QLockFile> lockFor(const QString& copy)
{
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    // A lock is stale only when its program has gone, however old it is.
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

Recovery::Recovery(const QString& folder)
    : m_folder(folder),
      m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")),
      m_lock(lockFor(m_copy))
{
}

Recovery::~Recovery() = default;

// A copy is the project's path on one line, then a project file with absolute paths.
void Recovery::keep(const Work& work, const QString& path)
{
    SafeFile file(m_copy);
    if (!m_lock->isLocked()) {
        m_lock->tryLock(0);
    }
    file.write((path.toUtf8().toPercentEncoding("/") + '\n' + projectBytes(work, {})).toStdString());
    file.commit();
}

void Recovery::discard()
{
    QFile::remove(m_copy);
}

std::vector<LostWork> Recovery::lost() const
{
    std::vector<LostWork> found;
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QFile file(copy.filePath());
        if (copy.filePath() == m_copy || !lockFor(copy.filePath())->tryLock(0) ||
            !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        const QString path = QString::fromUtf8(QByteArray::fromPercentEncoding(file.readLine().trimmed()));
        try {
            found.push_back(
                {copy.filePath(), copy.lastModified(), path, workFromBytes(file.readAll(), copy.filePath())});
        } catch (const InputError&) {
            // It is a newer Kerbside's, and is left for that one to offer.
            continue;
        }
    }
    return found;
}

} // namespace kerbside
