#include "app/editor/base/setting_names.h"

#include "app/editor/base/wording.h"
#include "core/base/text.h"
#include "core/project/setting_list.h"

#include <QRegularExpression>

#include <ranges>

namespace kerbside::editor {
namespace {

/// Advice has a word or a bracket before its key. The place of a fault in a file has a colon or a quote.
std::vector<QRegularExpressionMatch> keysIn(const QString& message)
{
    static const QRegularExpression key(
        QStringLiteral(R"((?<=[a-z,] |\()[a-z]+(\.[a-z][A-Za-z0-9]*)+(?![\w=]))"));
    std::vector<QRegularExpressionMatch> keys;
    for (const QRegularExpressionMatch& match : key.globalMatch(message)) {
        if (settingWithKey(match.captured().toStdString()) != nullptr) {
            keys.push_back(match);
        }
    }
    return keys;
}

} // namespace

QString settingGroup(const QString& key)
{
    return capitalised(key.section('.', 0, -2).replace('.', ": "));
}

QString settingLabel(const QString& key)
{
    static const QRegularExpression unit(QStringLiteral("(M|S|Mph|Mps2?|Deg|DegPerS|Percent)$"));
    static const QRegularExpression loneLetter(QStringLiteral("^([a-z])([A-Z])"));
    static const QRegularExpression wordBreak(QStringLiteral("([a-z])([A-Z])"));
    QString name = key.section('.', -1);
    return capitalised(
        name.remove(unit).replace(loneLetter, "\\1-\\2").replace(wordBreak, "\\1 \\2").toLower());
}

QString settingName(const QString& key)
{
    return settingGroup(key) + QStringLiteral(" › ") + settingLabel(key);
}

QString settingIn(const QString& message)
{
    const std::vector<QRegularExpressionMatch> keys = keysIn(message);
    return keys.empty() ? QString() : keys.front().captured();
}

QString withSettingNames(const QString& message)
{
    QString worded = message;
    const std::vector<QRegularExpressionMatch> keys = keysIn(message);
    for (const QRegularExpressionMatch& key : std::views::reverse(keys)) {
        worded.replace(key.capturedStart(), key.capturedLength(),
                       QStringLiteral("Settings › ") + settingName(key.captured()));
    }
    return worded;
}

QString sentence(std::string_view message)
{
    return capitalised(withSettingNames(asText(withFullStop(message))));
}

} // namespace kerbside::editor
