// A log's text, a megabyte at a time.
#pragma once

#include "importers/common/source.h"

#include <QFile>

#include <string>

namespace kerbside::logs {

/// By the start of a file: it is text that can be decoded a few lines at a time.
bool isPlainText(std::string start, const std::string& encoding);

/// Plain text is read as it is needed. A file that is compressed, or in UTF-16, is read whole.
class LogBlocks {
public:
    /// `encoding` is the setting import.encoding. Throws InputError for a file that is missing, unreadable,
    /// empty or not text.
    explicit LogBlocks(const std::string& path, std::string encoding = {}, const Progress& progress = {});
    /// A log that is already in memory.
    explicit LogBlocks(Source source);

    const std::string& name() const { return m_name; }
    /// UTF-8 with line feeds, ending with a whole line unless the file does not. Empty after the last.
    std::string_view next();
    double fractionRead() const;
    /// Why the letters read so far may be wrong, to follow the log's name. Empty where they are certain.
    const std::string& doubt() const { return m_doubt; }

private:
    void holdWhole(Source source);
    void requireShortLine(std::size_t bytes) const;
    bool readBlock();

    std::string m_name;
    std::string m_encoding;
    std::string m_doubt;
    QFile m_file;
    std::string m_block;
    /// What has been read beyond the block, or the whole text.
    std::string m_rest;
    std::size_t m_restAt = 0;
};

} // namespace kerbside::logs
