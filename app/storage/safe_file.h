// Writes a file whole or not at all.
#pragma once

#include <QFile>
#include <QSaveFile>
#include <QString>

#include <string_view>

namespace kerbside {

/// Whatever was at the path stays there until `commit()`. A pipe or a device is written to directly. Each
/// failure throws InputError with the path and the cause.
class SafeFile {
public:
    /// Makes the folders above it, where they are missing.
    explicit SafeFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    QFileDevice& device();
    [[noreturn]] void fail(const QFileDevice& failed) const;

    QString m_path;
    /// Only one of the two is opened.
    QSaveFile m_file;
    QFile m_stream;
};

/// Makes a write past the system's limit on file size fail as on a full disk, where it would end the program.
void reportFileSizeLimit();

} // namespace kerbside
