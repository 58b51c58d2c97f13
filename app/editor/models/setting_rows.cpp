#include "app/editor/models/setting_rows.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "core/base/input_error.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

enum Role {
    Key = Qt::UserRole,
    Heading,
    Label,
    Value,
    Unit,
    Choices,
    IsFlag,
    IsText,
    Help,
    Changed,
    Refused
};

QString groupOf(const SettingSpec& spec)
{
    return settingGroup(asText(spec.key));
}

QString labelOf(const SettingSpec& spec)
{
    return settingLabel(asText(spec.key));
}

QString helpOf(const SettingSpec& spec)
{
    return SettingRows::tr("%1\n\n%2: %3. The default is %4.")
        .arg(asText(spec.help), asText(spec.key), asText(spec.expected), asText(spec.defaultValue));
}

bool hasWords(const SettingSpec& spec, const QStringList& words)
{
    const QString text = QStringList{asText(spec.key), labelOf(spec), asText(spec.help)}.join(' ');
    return std::ranges::all_of(
        words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QStringList choicesOf(const SettingSpec& spec)
{
    QStringList choices;
    for (const std::string& choice : spec.choices) {
        choices.append(asText(choice));
    }
    return choices;
}

} // namespace

SettingRows::SettingRows(Document& document, std::vector<std::string> prefixes)
    : m_document(document), m_prefixes(std::move(prefixes))
{
    connect(&document, &Document::projectChanged, this, &SettingRows::refresh);
    connect(&document, &Document::townChanged, this, &SettingRows::refresh);
}

void SettingRows::search(const QString& words)
{
    m_words = words.split(' ', Qt::SkipEmptyParts);
    m_sources.reset();
    if (m_document.hasTown()) {
        refresh();
    }
}

void SettingRows::set(const QString& key, const QString& value)
{
    const SettingSpec* spec = settingWithKey(key.toStdString());
    if (spec == nullptr || !m_document.hasTown()) {
        return;
    }
    SettingValues values = m_document.project().settings;
    if (value.toStdString() != spec->read(m_settings)) {
        values[spec->key] = value.toStdString();
    }
    propose(key, tr("Set %1").arg(settingName(key)), values);
}

void SettingRows::reset(const QString& key)
{
    SettingValues values = m_document.project().settings;
    if (values.erase(key.toStdString()) > 0) {
        propose(key, tr("Reset %1").arg(settingName(key)), values);
    }
}

void SettingRows::propose(const QString& key, const QString& step, const SettingValues& values)
{
    Project project = m_document.project();
    project.settings = values;
    try {
        resolveSettings(m_document.town()->level(), project);
    } catch (const InputError& error) {
        refill(m_specs.size(), [&] {
            m_refusedKey = key;
            m_refusal = QString::fromUtf8(error.what());
        });
        return;
    }
    m_document.apply(step, [&values](Project& changed, const Bake& /*bake*/) { changed.settings = values; });
    refresh();
}

void SettingRows::refresh()
{
    // Most edits change no setting, and every row's control would be laid out again.
    Sources sources{m_document.town()->level().settings, m_document.project().settings,
                    m_document.town()->bake->settings};
    if (std::exchange(m_sources, sources) == sources && m_refusedKey.isEmpty()) {
        return;
    }
    std::vector<const SettingSpec*> specs;
    for (const SettingSpec& spec : allSettings()) {
        const auto starts = [&spec](const std::string& prefix) { return spec.key.starts_with(prefix); };
        if ((m_prefixes.empty() || std::ranges::any_of(m_prefixes, starts)) && hasWords(spec, m_words)) {
            specs.push_back(&spec);
        }
    }
    refill(specs.size(), [&] {
        m_specs = specs;
        m_refusedKey.clear();
        try {
            m_settings = resolveSettings(m_document.town()->level(), m_document.project());
        } catch (const InputError&) {
            // Undo can bring back a value that a level read since then does not allow. The bake says so.
            m_settings = m_document.town()->bake->settings;
        }
    });
}

QVariant SettingRows::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= count()) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    const SettingSpec& spec = *m_specs.at(row);
    switch (role) {
    case Key:
        return asText(spec.key);
    case Heading:
        return m_prefixes.empty() && (row == 0 || groupOf(spec) != groupOf(*m_specs[row - 1])) ? groupOf(spec)
                                                                                               : QString();
    case Label:
        return labelOf(spec);
    case Value:
        return asText(spec.read(m_settings));
    case Unit:
        return asText(spec.unit);
    case Choices:
        return choicesOf(spec);
    case IsFlag:
        return spec.kind == SettingSpec::Kind::Flag;
    case IsText:
        return spec.kind != SettingSpec::Kind::Flag && spec.kind != SettingSpec::Kind::Choice;
    case Help:
        return helpOf(spec);
    case Changed:
        return m_document.project().settings.contains(spec.key);
    case Refused:
        return asText(spec.key) == m_refusedKey ? m_refusal : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> SettingRows::roleNames() const
{
    return {{Key, "key"},   {Heading, "heading"},    {Label, "label"},    {Value, "value"},
            {Unit, "unit"}, {Choices, "choices"},    {IsFlag, "isFlag"},  {IsText, "isText"},
            {Help, "help"}, {Changed, "overridden"}, {Refused, "refusal"}};
}

} // namespace kerbside::editor
