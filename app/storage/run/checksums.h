// The checksums of a run file's tables. SQLite checks only its own structure, and not the values in it.
#pragma once

#include "app/storage/run/database.h"

#include <map>

namespace kerbside {

/// A table's checksum is the sum of its rows' hashes, so that a recording need only hash what has changed.
class ChecksumWriter {
public:
    /// Call after a row has been added or replaced.
    void noteRow(Database& database, const std::string& table, std::size_t rowId);
    /// Call after any other change to a table.
    void noteTable(Database& database, const std::string& table);
    /// Stores every table's checksum in the table `checksums`.
    void write(Database& database) const;

private:
    struct TableSum {
        std::uint64_t sum = 0;
        std::map<std::int64_t, std::uint64_t> rowHashes;
    };

    void note(Database& database, const std::string& table, const std::string& condition);

    std::map<std::string, TableSum> m_tables;
};

/// Throws Damaged, naming the first table that is not as it was written.
void verifyChecksums(Database& database);

} // namespace kerbside
