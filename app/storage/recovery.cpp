#include "app/storage/recovery.h"

#include "app/storage/safe_file.h"
#include "core/base/input_error.h"

#include <QCryptographicHash>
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

/// A lock that cannot be written, as on a full disk, is held by nobody.
bool isHeld(const QString& copy)
{
    const std::unique_ptr<QLockFile> lock = lockFor(copy);
    return !lock->tryLock(0) && lock->error() == QLockFile::LockFailedError;
}

// A copy has a heading line that ends in the checksum of all that follows, then the project's path on one
// line, then the unsaved work and the saved work with `separator` between them. Each of the two is a project
// file with absolute paths. Release 0.1 wrote only the path and the unsaved work.
constexpr const char* heading = "kerbside-recovery 2 ";
constexpr const char* separator = "\n--- as last saved ---\n";

QByteArray checksumOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray takeLine(QByteArray& bytes)
{
    const qsizetype end = bytes.contains('\n') ? bytes.indexOf('\n') : bytes.size();
    QByteArray line = bytes.left(end).trimmed();
    bytes.remove(0, end + 1);
    return line;
}

void readCopy(LostWork& lost)
{
    QFile file(lost.copy);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(lost.copy.toStdString(), "", "cannot be read: " + file.errorString().toStdString());
    }
    QByteArray bytes = file.readAll();
    QByteArray line = takeLine(bytes);
    // A path is percent-encoded, so only a heading has a space.
    if (line.contains(' ')) {
        if (line != heading + checksumOf(bytes)) {
            throw InputError(lost.copy.toStdString(), "", "it is damaged, or is from a newer Kerbside");
        }
        line = takeLine(bytes);
        const qsizetype split = bytes.indexOf(separator);
        lost.base = workFromBytes(bytes.mid(split + QByteArrayView(separator).size()), lost.copy);
        bytes.truncate(split);
    }
    lost.path = QString::fromUtf8(QByteArray::fromPercentEncoding(line));
    lost.work = workFromBytes(bytes, lost.copy);
    if (!lost.base && lost.path.isEmpty()) {
        lost.base = Work{lost.work.levels};
    }
}

} // namespace

RestoredWork restoreLostWork(const Work& current, const LostWork& lost, ConflictWinner winner)
{
    // A copy's paths are absolute, and the current ones may be as they were typed.
    QStringList levels;
    for (const QString& level : current.levels) {
        levels.append(QDir::cleanPath(QFileInfo(level).absoluteFilePath()));
    }
    ProjectMerge merge(winner);
    const QStringList merged =
        merge.values(lost.base ? &lost.base->levels : nullptr, levels, lost.work.levels, "the level files");
    Project project =
        merge.projects(lost.base ? &lost.base->project : nullptr, current.project, lost.work.project);
    return {{merged == levels ? current.levels : merged, std::move(project)}, merge.conflicts()};
}

SavedWork openProjectOf(LostWork& lost)
{
    try {
        if (!lost.path.isEmpty()) {
            return openWork({lost.path});
        }
    } catch (const InputError&) {
        lost.path.clear();
    }
    lost.base = Work{lost.work.levels};
    return {.work = *lost.base};
}

Work workToRestoreInto(const Work& saved, const LostWork& lost)
{
    const Work restored = restoreLostWork(saved, lost, ConflictWinner::Ours).work;
    Work work{restored.levels, saved.project};
    for (const auto& [key, value] : restored.project.settings) {
        if (key.starts_with("import.")) {
            work.project.settings[key] = value;
        }
    }
    return work;
}

Recovery::Recovery(const QString& folder)
    : m_folder(folder),
      m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")),
      m_lock(lockFor(m_copy))
{
}

Recovery::~Recovery() = default;

void Recovery::keep(const Work& work, const SavedWork& saved)
{
    SafeFile file(m_copy);
    if (!m_lock->isLocked()) {
        m_lock->tryLock(0);
    }
    const QByteArray body = saved.path.toUtf8().toPercentEncoding("/") + '\n' + projectBytes(work, {}) +
                            separator + projectBytes(saved.work, {});
    file.write((heading + checksumOf(body) + '\n' + body).toStdString());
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
        if (copy.filePath() == m_copy || isHeld(copy.filePath())) {
            continue;
        }
        LostWork& lost = found.emplace_back(LostWork{copy.filePath(), copy.lastModified()});
        try {
            readCopy(lost);
        } catch (const InputError& error) {
            lost.damage = error.what();
        }
    }
    return found;
}

} // namespace kerbside
