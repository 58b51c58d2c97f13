// The rules of `import.columns` and `import.tags` as rows to choose from. Each row has the `from` of its
// rule, an `example`, its `choices` and the one `chosen`.
#pragma once

#include "importers/survey.h"

#include <QVariantList>

namespace kerbside::editor {

QVariantList columnRows(const Survey& survey, const QString& rules);
QVariantList tagRows(const Survey& survey, const QString& rules);

/// The rules once one of a row's choices is made. Rules about anything else are kept.
QString withColumn(const QString& rules, const QString& heading, const QString& choice);
QString withTag(const QString& rules, const QString& pattern, const QString& choice);

} // namespace kerbside::editor
