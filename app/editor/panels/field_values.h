// Reading and writing the text of the inspector's fields.
#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace kerbside::editor {

/// Throws InputError for anything else.
double numberIn(const QString& text);
/// To two decimals at most.
QString figure(double value);
inline QString flagText(bool value)
{
    return value ? QStringLiteral("true") : QStringLiteral("false");
}

/// What `read` gives for every item, or nothing where they differ.
template <class Item, class Read>
std::optional<QString> shared(const std::vector<Item>& items, const Read& read)
{
    const QString first = read(items.front());
    const bool same = std::ranges::all_of(items, [&](const Item& item) { return read(item) == first; });
    return same ? std::optional(first) : std::nullopt;
}

} // namespace kerbside::editor
