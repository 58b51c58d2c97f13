// A table as rows of text under the heading that names its columns.
#pragma once

#include "importers/common/json.h"
#include "importers/survey.h"
#include "importers/table/columns.h"
#include "importers/table/records.h"

namespace kerbside::table {

struct Sheet {
    std::string file;
    std::vector<Column> columns;
    std::vector<Row> rows;
    /// Zero where the source is not delimited text.
    char delimiter = 0;
    /// The places of rows above the heading that hold numbers, and so may be more than a title.
    std::vector<std::string> rowsAbove;
};

/// Finds the delimiter and the heading, past any title. Absent where no row reads as a heading.
std::optional<Sheet> readDelimited(const Source& source, const std::string& columnRules,
                                   const Progress& progress);

/// A list of objects, as Unreal exports a DataTable. Absent where the keys name no known columns.
std::optional<Sheet> readJsonRows(const Json& root, const std::string& file, const std::string& columnRules,
                                  const Progress& progress);

/// The headings with the cells under them. Where none is understood, the first of the widest rows is taken
/// for the heading. Empty for what is no table at all.
std::vector<Survey::Column> firstRowOf(const Source& source, const std::string& columnRules);
std::vector<Survey::Column> firstRowOf(const Json& root);

} // namespace kerbside::table
