#include "importers/logs/file_tail.h"

#include "importers/common/decoding.h"
#include "importers/common/source.h"
#include "importers/logs/log_blocks.h"

#include <QBuffer>
#include <QFile>

namespace kerbside::logs {
namespace {

constexpr std::size_t knownBytes = 4096;
constexpr qint64 blockBytes = 1 << 20;

} // namespace

bool FileTail::continuesIn(QIODevice& file) const
{
    const auto holds = [&file](qint64 at, const std::string& bytes) {
        return file.seek(at) && file.read(std::ssize(bytes)).toStdString() == bytes;
    };
    return file.size() >= m_read && holds(0, m_first) && holds(m_read - std::ssize(m_last), m_last);
}

void FileTail::read(const std::function<void()>& startAgain,
                    const std::function<void(std::string_view)>& take)
{
    QFile file(QString::fromStdString(m_path));
    if (!file.open(QIODevice::ReadOnly)) {
        return;
    }
    // Text that is compressed, or in UTF-16, can only be decoded from its start.
    QBuffer decoded;
    const bool isPlain = isPlainText(file.peek(knownBytes).toStdString(), m_encoding);
    if (!isPlain) {
        decoded.setData(QByteArray::fromStdString(loadSource(m_path, m_encoding).content));
        decoded.open(QIODevice::ReadOnly);
    }
    QIODevice& text = isPlain ? static_cast<QIODevice&>(file) : decoded;
    if (!continuesIn(text)) {
        *this = FileTail(m_path, m_encoding);
        startAgain();
    }
    readOn(text, !isPlain, take);
}

void FileTail::readOn(QIODevice& file, bool isDecoded, const std::function<void(std::string_view)>& take)
{
    // What is written from now on is for the next call, or a quick writer could keep this one going.
    for (const qint64 size = file.size(); m_read < size && file.seek(m_read);) {
        std::string lines = file.read(blockBytes).toStdString();
        if (std::ssize(lines) == blockBytes) {
            lines += file.readLine().toStdString();
        }
        lines.resize(lines.rfind('\n') + 1);
        if (lines.empty()) {
            return;
        }
        m_read += std::ssize(lines);
        m_first += lines.substr(0, knownBytes - m_first.size());
        m_last += lines.substr(lines.size() - std::min(lines.size(), knownBytes));
        m_last.erase(0, m_last.size() - std::min(m_last.size(), knownBytes));
        if (!isDecoded) {
            decodeText(lines, m_encoding);
        }
        take(lines);
    }
}

} // namespace kerbside::logs
