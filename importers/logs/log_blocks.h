// A log's text, a megabyte at a time.
#pragma once

#include <QFile>

#include <string>

namespace kerbside::logs {

/// Plain text is read as it is needed. A file that is compressed, or in UTF-16, is read whole.
class LogBlocks {
public:
    /// Throws InputError for a file that is missing, unreadable, empty or not text.
    explicit LogBlocks(const std::string& path);
    LogBlocks(std::string bytes, const std::string& name);

    const std::string& name() const { return m_name; }
    /// UTF-8 with line feeds, ending with a whole line unless the file does not. Empty after the last.
    std::string_view next();
    double fractionRead() const;

private:
    void holdWhole(std::string content, bool binary);
    bool readBlock();

    std::string m_name;
    QFile m_file;
    std::string m_block;
    /// What has been read beyond the block, or the whole text.
    std::string m_rest;
    std::size_t m_restAt = 0;
};

} // namespace kerbside::logs
