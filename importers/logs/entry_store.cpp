#include "importers/logs/entry_store.h"

#include "core/base/input_error.h"

#include <QDir>
#include <QTemporaryFile>

#include <algorithm>
#include <queue>
#include <type_traits>

namespace kerbside::logs {
namespace {

static_assert(std::is_trivially_copyable_v<Entry>);

constexpr std::size_t chunkSize = 8192;

qint64 bytesOf(std::uint64_t entries)
{
    return static_cast<qint64>(entries) * qint64{sizeof(Entry)};
}

void sortByTime(std::vector<Entry>& entries)
{
    if (!std::ranges::is_sorted(entries, {}, &Entry::t)) {
        std::ranges::stable_sort(entries, {}, &Entry::t);
    }
}

[[noreturn]] void fail(const QTemporaryFile& file)
{
    throw InputError(QDir::tempPath().toStdString(), "",
                     "a long log is sorted in a temporary file here, which failed: " +
                         file.errorString().toStdString());
}

/// One sorted batch in the file, read a chunk at a time.
struct Cursor {
    std::uint64_t next = 0;
    std::uint64_t end = 0;
    std::vector<Entry> chunk;
    std::size_t at = 0;

    /// False once it has run out.
    bool load(QTemporaryFile& file)
    {
        if (at < chunk.size()) {
            return true;
        }
        chunk.resize(static_cast<std::size_t>(std::min<std::uint64_t>(chunkSize, end - next)));
        const auto bytes = bytesOf(chunk.size());
        if (bytes > 0 &&
            (!file.seek(bytesOf(next)) || file.read(reinterpret_cast<char*>(chunk.data()), bytes) != bytes)) {
            fail(file);
        }
        next += chunk.size();
        at = 0;
        return !chunk.empty();
    }
};

} // namespace

EntryStore::EntryStore(std::size_t batchSize) : m_batchSize(batchSize) {}
EntryStore::EntryStore(EntryStore&&) noexcept = default;
EntryStore& EntryStore::operator=(EntryStore&&) noexcept = default;
EntryStore::~EntryStore() = default;

void EntryStore::add(const Entry& entry)
{
    if (m_batch.size() == m_batchSize) {
        spill();
    }
    m_batch.push_back(entry);
}

void EntryStore::spill()
{
    if (!m_file) {
        m_file = std::make_unique<QTemporaryFile>(QDir::temp().filePath("kerbside-log-XXXXXX"));
        if (!m_file->open()) {
            fail(*m_file);
        }
    }
    sortByTime(m_batch);
    const auto bytes = bytesOf(m_batch.size());
    if (m_file->write(reinterpret_cast<const char*>(m_batch.data()), bytes) != bytes || !m_file->flush()) {
        fail(*m_file);
    }
    m_spilt += m_batch.size();
    m_batch.clear();
}

void EntryStore::close()
{
    if (m_file) {
        spill();
        m_batch.shrink_to_fit();
    }
    sortByTime(m_batch);
}

void EntryStore::read(const std::function<void(std::span<const Entry>)>& take) const
{
    if (m_file) {
        merge(take);
    }
    for (std::size_t first = 0; first < m_batch.size(); first += chunkSize) {
        take(std::span(m_batch).subspan(first, std::min(chunkSize, m_batch.size() - first)));
    }
}

void EntryStore::merge(const std::function<void(std::span<const Entry>)>& take) const
{
    using Head = std::pair<double, std::size_t>;
    std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
    std::vector<Cursor> cursors;
    for (std::uint64_t first = 0; first < m_spilt; first += m_batchSize) {
        Cursor& cursor =
            cursors.emplace_back(Cursor{first, std::min<std::uint64_t>(first + m_batchSize, m_spilt)});
        cursor.load(*m_file);
        heads.emplace(cursor.chunk.front().t, cursors.size() - 1);
    }
    std::vector<Entry> merged;
    while (!heads.empty()) {
        const std::size_t index = heads.top().second;
        heads.pop();
        Cursor& cursor = cursors[index];
        bool more = true;
        while (more && merged.size() < chunkSize &&
               (heads.empty() || Head(cursor.chunk[cursor.at].t, index) < heads.top())) {
            merged.push_back(cursor.chunk[cursor.at++]);
            more = cursor.load(*m_file);
        }
        if (more) {
            heads.emplace(cursor.chunk[cursor.at].t, index);
        }
        if (merged.size() == chunkSize || heads.empty()) {
            take(merged);
            merged.clear();
        }
    }
}

} // namespace kerbside::logs
