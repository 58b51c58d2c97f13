// As much of SQLite as a run file needs, with every failure thrown.
#pragma once

#include "core/runtime/base/id.h"

#include <QString>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace kerbside {

/// In SQLite's words, unless the file is locked.
class DatabaseError : public std::runtime_error {
public:
    /// `damage` says that the fault is in what the file holds, and not in getting at the file.
    explicit DatabaseError(const std::string& message, bool damage = false)
        : std::runtime_error(message), m_damage(damage)
    {
    }

    bool isDamage() const { return m_damage; }

private:
    bool m_damage;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Runs it to the end with these values for its parameters. No id, or no value, is null.
    void run(const auto&... values)
    {
        int parameter = 0;
        (bind(++parameter, values), ...);
        finish();
    }

    /// Moves to the next row, if there is one.
    bool next();
    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double number(int column) const;
    /// Of a text or a blob.
    std::string bytes(int column) const;
    /// Of the type and the value of every column of the row.
    std::uint64_t rowHash() const;

    template <class IdType>
    IdType id(int column) const
    {
        return isNull(column) ? IdType() : IdType(static_cast<std::size_t>(integer(column)));
    }

private:
    void bindNull(int parameter);
    void bindInteger(int parameter, std::int64_t value);
    void bind(int parameter, double value);
    void bind(int parameter, std::string_view text);
    void bind(int parameter, Blob blob);
    void bind(int parameter, std::integral auto value) { bindInteger(parameter, value); }

    template <class Tag>
    void bind(int parameter, Id<Tag> id)
    {
        id ? bind(parameter, id.index()) : bindNull(parameter);
    }

    template <class T>
    void bind(int parameter, const std::optional<T>& value)
    {
        value ? bind(parameter, *value) : bindNull(parameter);
    }

    void finish();

    sqlite3* m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

class Database {
public:
    /// The file must exist. An empty one is an empty database.
    explicit Database(const QString& path);

    /// Any number of statements without parameters.
    void execute(const std::string& sql);
    Statement prepare(std::string_view sql) { return {m_database.get(), sql}; }
    /// The first value of the first row, as text.
    std::string value(std::string_view sql);
    bool hasColumn(const std::string& table, const std::string& name)
    {
        return !value("SELECT 1 FROM pragma_table_info('" + table + "') WHERE name = '" + name + "'").empty();
    }

    bool hasTable(const std::string& name)
    {
        return !value("SELECT 1 FROM sqlite_master WHERE name = '" + name + "'").empty();
    }

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
};

} // namespace kerbside
