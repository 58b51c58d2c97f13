#include "importers/logs/log_blocks.h"

#include "core/base/input_error.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/source.h"
#include "importers/common/unpack.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace kerbside::logs {
namespace {

constexpr std::size_t blockBytes = limits::megabyte;
constexpr std::size_t longestLineBytes = 64 * limits::megabyte;

bool isPlainText(std::string start)
{
    if (isPacked(start)) {
        return false;
    }
    const Encoding encoding = decodeText(start);
    return encoding == Encoding::Utf8 || encoding == Encoding::Windows1252;
}

} // namespace

LogBlocks::LogBlocks(const std::string& path) : m_name(path), m_file(QString::fromStdString(path))
{
    const QFileInfo info(m_file);
    if (info.isDir()) {
        throw InputError(path, "", "this is a folder, not a log");
    }
    const bool isLong = info.isFile() && info.size() > static_cast<qint64>(blockBytes);
    if (!isLong || !m_file.open(QIODevice::ReadOnly) || !isPlainText(m_file.peek(4096).toStdString())) {
        m_file.close();
        Source source = loadSource(path);
        holdWhole(std::move(source.content), source.binary);
    }
}

LogBlocks::LogBlocks(std::string bytes, const std::string& name) : m_name(name)
{
    Source source = sourceFromBytes(name, std::move(bytes));
    holdWhole(std::move(source.content), source.binary);
}

void LogBlocks::holdWhole(std::string content, bool binary)
{
    if (binary) {
        throw InputError(m_name, "", "this is not text, so it is not a log");
    }
    m_rest = std::move(content);
}

/// False at the end of the file.
bool LogBlocks::readBlock()
{
    const std::size_t held = m_rest.size();
    if (held > longestLineBytes) {
        throw InputError(m_name, "", "a line is over the limit of 64 MB");
    }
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
        return std::string_view(m_rest).substr(start, end - start);
    }
    std::size_t end = 0;
    while (end == 0) {
        if (!readBlock()) {
            end = m_rest.size();
            break;
        }
        // A carriage return at the very end may have its line feed still to come.
        end = m_rest.find_last_of("\r\n", m_rest.size() - (m_rest.ends_with('\r') ? 2 : 1)) + 1;
    }
    m_block.assign(m_rest, 0, end);
    m_rest.erase(0, end);
    decodeText(m_block);
    return m_block;
}

double LogBlocks::fractionRead() const
{
    return m_file.isOpen() ? static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size())
                           : static_cast<double>(m_restAt) / static_cast<double>(m_rest.size());
}

} // namespace kerbside::logs
