#include "app/editor/importing/mapping_rules.h"

#include "core/base/input_error.h"
#include "importers/table/columns.h"

namespace kerbside::editor {
namespace {

constexpr QLatin1String ignored("ignore");

/// What the rule for `from` maps it to, or empty.
QString targetOf(const QString& rules, const QString& from)
{
    for (const QString& rule : rules.split(';')) {
        if (rule.section('=', 0, -2).trimmed().compare(from, Qt::CaseInsensitive) == 0) {
            return rule.section('=', -1).trimmed();
        }
    }
    return {};
}

/// With an empty target, there is no rule for `from`.
QString withRule(const QString& rules, const QString& from, const QString& target)
{
    QStringList kept;
    for (const QString& rule : rules.split(';')) {
        if (!rule.trimmed().isEmpty() && targetOf(rule, from).isEmpty()) {
            kept.append(rule.trimmed());
        }
    }
    if (!target.isEmpty()) {
        kept.append(from + "=" + target);
    }
    return kept.join("; ");
}

QVariantMap rowOf(const std::string& from, const std::string& example, QStringList choices,
                  const QString& chosen)
{
    if (!choices.contains(chosen)) {
        choices.append(chosen);
    }
    return {{"from", QString::fromStdString(from)},
            {"example", QString::fromStdString(example).simplified()},
            {"choices", choices},
            {"chosen", chosen}};
}

QString kindOf(const std::string& heading, const QString& rules)
{
    try {
        const table::Column column = table::columnCalled(heading, rules.toStdString());
        if (column.key.empty()) {
            return column.role == table::Role::RowName ? QStringLiteral("row name") : ignored;
        }
        return QString::fromStdString(column.unit.empty() ? column.key
                                                          : column.key + " (" + column.unit + ")");
    } catch (const InputError&) {
        // The import has already said what is wrong with the rule.
        return targetOf(rules, QString::fromStdString(heading));
    }
}

} // namespace

QVariantList columnRows(const Survey& survey, const QString& rules)
{
    QStringList choices{ignored};
    for (const std::string& kind : table::columnKinds()) {
        choices.append(QString::fromStdString(kind));
    }
    QVariantList rows;
    for (const Survey::Column& column : survey.columns) {
        // A rule cannot hold a semicolon.
        if (column.heading.find(';') == std::string::npos) {
            rows.append(rowOf(column.heading, column.example, choices, kindOf(column.heading, rules)));
        }
    }
    return rows;
}

QVariantList tagRows(const Survey& survey, const QString& rules)
{
    const QStringList flags{ignored, "Road", "OneWay", "Roundabout", "Closed", "Landmark", "Obstacle"};
    const QStringList values{"Road:$1",  "Address:$1", "Landmark:$1", "Name:$1",    "OneWay:$1",
                             "Width:$1", "Speed:$1",   "Class:$1",    "Section:$1", "Surface:$1"};
    QVariantList rows;
    for (const auto& [pattern, example] : survey.ownTags) {
        const QString target = targetOf(rules, QString::fromStdString(pattern));
        rows.append(rowOf(pattern, example == pattern ? "" : example,
                          pattern.ends_with('*') ? flags + values : flags,
                          target.isEmpty() ? ignored : target));
    }
    return rows;
}

QString withColumn(const QString& rules, const QString& heading, const QString& choice)
{
    return withRule(rules, heading, choice == kindOf(heading.toStdString(), {}) ? QString() : choice);
}

QString withTag(const QString& rules, const QString& pattern, const QString& choice)
{
    return withRule(rules, pattern, choice == ignored ? QString() : choice);
}

} // namespace kerbside::editor
