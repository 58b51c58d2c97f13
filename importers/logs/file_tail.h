// Reads the lines that another program adds to a file.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

class QIODevice;

namespace kerbside::logs {

/// The file is open only during a call, so its writer is free to rename or remove it.
class FileTail {
public:
    /// `path` is UTF-8, and `encoding` is the setting import.encoding.
    FileTail(std::string path, std::string encoding)
        : m_path(std::move(path)), m_encoding(std::move(encoding))
    {
    }

    /// Hands over the whole lines that are new, as UTF-8. A half-written line waits for its end. Where the
    /// file is no longer the one that was read so far, calls `startAgain` first and reads from its start.
    /// A missing file has nothing new.
    void read(const std::function<void()>& startAgain, const std::function<void(std::string_view)>& take);

private:
    bool continuesIn(QIODevice& file) const;
    void readOn(QIODevice& file, bool isDecoded, const std::function<void(std::string_view)>& take);

    std::string m_path;
    std::string m_encoding;
    std::int64_t m_read = 0;
    /// The first and the last of the bytes that have been read, by which the file is known again.
    std::string m_first;
    std::string m_last;
};

} // namespace kerbside::logs
