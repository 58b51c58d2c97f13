// The `.part` file in which a run file is begun.
#pragma once

#include <QLockFile>
#include <QString>

namespace kerbside {

/// An empty file beside its target, which is removed unless it takes the target's place. Throws
/// DatabaseError.
class DraftFile {
public:
    /// Also removes the drafts that killed programs have left in the folder.
    explicit DraftFile(const QString& target);
    ~DraftFile();

    const QString& path() const { return m_path; }
    /// With every link followed.
    const QString& target() const { return m_target; }
    void publish() const;

private:
    QString m_target;
    QString m_path;
    /// Tells other programs that the draft is no leftover.
    QLockFile m_lock;
};

} // namespace kerbside
