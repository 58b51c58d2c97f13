#include "app/storage/safe_file.h"

#include "app/storage/file_identity.h"
#include "core/base/input_error.h"

#include <QDir>
#include <QFileInfo>

#include <csignal>
#include <cstdio>

namespace kerbside {

SafeFile::SafeFile(const QString& path) : m_path(path), m_file(resolvedPath(path)), m_stream(path)
{
    // Replacing the file that standard output is sent to would lose all else that is printed there.
    const bool standardOutput = isSameFile(path, "/dev/stdout");
    if (standardOutput || isStream(path)) {
        if (!(standardOutput ? m_stream.open(stdout, QIODevice::WriteOnly)
                             : m_stream.open(QIODevice::WriteOnly))) {
            fail(m_stream);
        }
        return;
    }
    if (!QDir().mkpath(QFileInfo(m_file.fileName()).path())) {
        const QString folder = QFileInfo(path).path();
        throw InputError(folder.toStdString(), "",
                         QFileInfo(folder).isFile() ? "is a file, not a folder"
                                                    : "the folder cannot be made");
    }
    if (!m_file.open(QIODevice::WriteOnly)) {
        fail(m_file);
    }
}

void SafeFile::write(std::string_view bytes)
{
    // A disk that fills up takes part of a write, and Qt reports no error until the next one.
    while (!bytes.empty()) {
        const qint64 written = device().write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) {
            fail(device());
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void SafeFile::commit()
{
    // Qt 6.4's commit() does not notice a failure to write what was still buffered.
    if (!device().flush() || (m_file.isOpen() && !m_file.commit())) {
        fail(device());
    }
}

QFileDevice& SafeFile::device()
{
    return m_stream.isOpen() ? static_cast<QFileDevice&>(m_stream) : m_file;
}

void SafeFile::fail(const QFileDevice& failed) const
{
    throw InputError(m_path.toStdString(), "", "cannot be written: " + failed.errorString().toStdString());
}

void reportFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace kerbside
