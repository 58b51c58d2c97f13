#include "app/storage/safe_file.h"

#include "core/base/input_error.h"

#include <QDir>
#include <QFileInfo>

namespace kerbside {

SafeFile::SafeFile(const QString& path) : m_file(path)
{
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder)) {
        throw InputError(folder.toStdString(), "",
                         QFileInfo(folder).isFile() ? "is a file, not a folder"
                                                    : "the folder cannot be made");
    }
    if (!m_file.open(QIODevice::WriteOnly)) {
        fail();
    }
}

void SafeFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), static_cast<qint64>(bytes.size())) < 0) {
        fail();
    }
}

void SafeFile::commit()
{
    // Qt 6.4's commit() does not notice a failure to write what was still buffered.
    if (!m_file.flush() || !m_file.commit()) {
        fail();
    }
}

void SafeFile::fail() const
{
    throw InputError(m_file.fileName().toStdString(), "",
                     "cannot be written: " + m_file.errorString().toStdString());
}

} // namespace kerbside
