#include "importers/logs/log_blocks.h"

#include "core/base/input_error.h"
#include "importers/common/decoding.h"
#include "importers/common/limits.h"
#include "importers/common/unpack.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace kerbside::logs {
namespace {

constexpr std::size_t blockBytes = limits::megabyte;
constexpr std::size_t longestLineBytes = 64 * limits::megabyte;

} // namespace

bool isPlainText(std::string start, const std::string& encoding)
{
    if (isPacked(start)) {
        return false;
    }
    const Decoding decoding = decodeText(start, encoding);
    return !decoding.binary && !decoding.wide;
}

LogBlocks::LogBlocks(const std::string& path, std::string encoding, const Progress& progress)
    : m_name(path), m_encoding(std::move(encoding)), m_file(QString::fromStdString(path))
{
    const QFileInfo info(m_file);
    if (info.isDir()) {
        throw InputError(path, "", "this is a folder, not a log");
    }
    const bool isLong = info.isFile() && info.size() > static_cast<qint64>(blockBytes);
    if (!isLong || !m_file.open(QIODevice::ReadOnly) ||
        !isPlainText(m_file.peek(4096).toStdString(), m_encoding)) {
        m_file.close();
        holdWhole(loadSource(path, m_encoding, progress));
    }
}

LogBlocks::LogBlocks(Source source) : m_name(source.name)
{
    holdWhole(std::move(source));
}

void LogBlocks::holdWhole(Source source)
{
    if (source.binary) {
        throw InputError(m_name, "", "this is not text, so it is not a log");
    }
    m_rest = std::move(source.content);
    m_doubt = std::move(source.encodingDoubt);
}

void LogBlocks::requireShortLine(std::size_t bytes) const
{
    if (bytes > longestLineBytes) {
        throw InputError(m_name, "", "a line is over the limit of 64 MB");
    }
}

/// False at the end of the file.
bool LogBlocks::readBlock()
{
    const std::size_t held = m_rest.size();
    requireShortLine(held);
    m_rest.resize(held + blockBytes);
    const qint64 count = m_file.read(m_rest.data() + held, blockBytes);
    if (count < 0) {
        throw InputError(m_name, "", "the file cannot be read: " + m_file.errorString().toStdString());
    }
    m_rest.resize(held + static_cast<std::size_t>(count));
    return count > 0;
}

std::string_view LogBlocks::next()
{
    if (!m_file.isOpen()) {
        const std::size_t end = std::min(m_rest.find('\n', m_restAt + blockBytes), m_rest.size() - 1) + 1;
        const std::size_t start = std::exchange(m_restAt, end);
        requireShortLine(end - start);
        return std::string_view(m_rest).substr(start, end - start);
    }
    std::size_t end = 0;
    while (end == 0) {
        // What is held has no line end, but for a carriage return as its last byte.
        const std::size_t start = m_rest.empty() ? 0 : m_rest.size() - 1;
        if (!readBlock()) {
            end = m_rest.size();
            break;
        }
        // A carriage return at the very end may have its line feed still to come.
        std::string_view fresh = std::string_view(m_rest).substr(start);
        fresh.remove_suffix(fresh.ends_with('\r') ? 1 : 0);
        const std::size_t last = fresh.find_last_of("\r\n");
        end = last == std::string_view::npos ? 0 : start + last + 1;
    }
    m_block.assign(m_rest, 0, end);
    m_rest.erase(0, end);
    const Decoding decoding = decodeText(m_block, m_encoding);
    if (m_doubt.empty()) {
        m_doubt = encodingDoubt(decoding);
    }
    return m_block;
}

double LogBlocks::fractionRead() const
{
    return m_file.isOpen() ? static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size())
                           : static_cast<double>(m_restAt) / static_cast<double>(m_rest.size());
}

} // namespace kerbside::logs
