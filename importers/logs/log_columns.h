// What a log's headings and keys mean.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace kerbside::logs {

/// The first fourteen are a trace's columns, in order.
enum class Field {
    Time,
    Vehicle,
    X,
    Y,
    Z,
    Yaw,
    Speed,
    Edge,
    State,
    Offset,
    Quote,
    Charge,
    Lane,
    Type,
    Longitude,
    Latitude,
    /// One cell holds all of the coordinates.
    Position,
    Other,
};

template <class T>
class ByField {
public:
    T& operator[](Field field) { return m_items[static_cast<std::size_t>(field)]; }
    const T& operator[](Field field) const { return m_items[static_cast<std::size_t>(field)]; }

private:
    std::array<T, static_cast<std::size_t>(Field::Other) + 1> m_items{};
};

struct LogColumn {
    std::string heading;
    Field field = Field::Other;
    /// From a heading such as "time_ms" or "x (cm)", to seconds, metres, metres a second or degrees. Zero
    /// leaves the unit to the settings.
    double scale = 0;
    /// Of two columns for one field, the one with the lower rank is read.
    std::size_t rank = 0;
};

/// `rules` are those of the setting log.columns. Throws InputError for a rule that names no field.
LogColumn logColumnCalled(std::string_view heading, const std::string& rules);

/// One row's cells. Those that it does not have are empty, and have no column.
struct LogRow {
    ByField<std::string_view> cells;
    ByField<const LogColumn*> columns;
    /// The row may come from Unreal's Format Text, which writes 1250 as "1,250".
    bool groupsThousands = false;

    void set(const LogColumn& column, std::string_view cell);
    /// It has a time and a position.
    bool isSample() const;
};

} // namespace kerbside::logs
