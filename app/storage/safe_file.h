// Writes a file whole or not at all.
#pragma once

#include <QSaveFile>
#include <QString>

#include <string_view>

namespace kerbside {

/// Whatever was at the path stays there until `commit()`. Each failure throws InputError with the path and
/// the cause.
class SafeFile {
public:
    /// Makes the folders above it, where they are missing.
    explicit SafeFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

} // namespace kerbside
