#include "app/storage/run/checksums.h"

#include "app/storage/run/bytes.h"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace kerbside {
namespace {

/// The town and each chunk's samples are left out, since a zstd frame has a checksum of its own.
constexpr std::array checkedTables{"run",    "settings", "notes",     "vehicles",
                                   "chunks", "rides",    "incidents", "signals"};

Statement rowsOf(Database& database, const std::string& table, const std::string& condition)
{
    const char* columns = table == "chunks" ? "id, from_s, to_s, samples" : "*";
    return database.prepare(fmt::format("SELECT rowid, {} FROM {} WHERE {}", columns, table, condition));
}

std::string asHex(std::uint64_t sum)
{
    return fmt::format("{:016x}", sum);
}

} // namespace

void ChecksumWriter::noteRow(Database& database, const std::string& table, std::size_t rowId)
{
    note(database, table, fmt::format("rowid = {}", rowId));
}

void ChecksumWriter::noteTable(Database& database, const std::string& table)
{
    m_tables.erase(table);
    note(database, table, "1");
}

// The rows are read back, because SQLite changes some values as it stores them: not-a-number becomes null.
void ChecksumWriter::note(Database& database, const std::string& table, const std::string& condition)
{
    TableSum& known = m_tables[table];
    for (Statement row = rowsOf(database, table, condition); row.next();) {
        const std::uint64_t hash = row.rowHash();
        known.sum += hash - std::exchange(known.rowHashes[row.integer(0)], hash);
    }
}

void ChecksumWriter::write(Database& database) const
{
    database.execute("DELETE FROM checksums");
    Statement row = database.prepare("INSERT INTO checksums VALUES (?, ?)");
    for (const std::string table : checkedTables) {
        const auto known = m_tables.find(table);
        row.run(table, asHex(known == m_tables.end() ? 0 : known->second.sum));
    }
}

void verifyChecksums(Database& database)
{
    for (const std::string table : checkedTables) {
        // A run with no signals need have no table for them.
        if (table == "signals" && !database.hasTable(table) &&
            database.value("SELECT 1 FROM checksums WHERE name = 'signals'").empty()) {
            continue;
        }
        std::uint64_t sum = 0;
        for (Statement row = rowsOf(database, table, "1"); row.next();) {
            sum += row.rowHash();
        }
        if (database.value(fmt::format("SELECT value FROM checksums WHERE name = '{}'", table)) !=
            asHex(sum)) {
            throw Damaged(fmt::format("its {} table does not match its checksum", table));
        }
    }
}

} // namespace kerbside
