// The lines of a quote, as rows.
#pragma once

#include "app/editor/base/wording.h"
#include "app/editor/models/row.h"

namespace kerbside::editor {

/// Each is set in, to stand under the fare that it is a part of.
inline std::vector<Row> fareRows(const Bake& bake, const std::vector<FareLine>& lines)
{
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const FareLine& line : lines) {
        rows.push_back({QStringLiteral("\u2003") + asText(line.label), moneyText(bake, line.amount)});
    }
    return rows;
}

} // namespace kerbside::editor
