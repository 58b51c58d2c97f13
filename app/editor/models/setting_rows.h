// The settings, as declared in core, for a panel to show and edit.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/models/row_list.h"
#include "core/project/setting_list.h"

namespace kerbside::editor {

class SettingRows : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")

public:
    /// Lists the settings whose keys start with one of `prefixes`. With none, it lists them all under
    /// headings.
    SettingRows(Document& document, std::vector<std::string> prefixes);

    /// Keeps the settings that have each of these words in their key, name or help.
    Q_INVOKABLE void search(const QString& words);

    /// One undoable step. A value that cannot be used changes nothing, and its row says why.
    Q_INVOKABLE void set(const QString& key, const QString& value);
    /// Back to the level's value, or else the default.
    Q_INVOKABLE void reset(const QString& key);

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    /// The level's values, the project's, and those of the last bake.
    using Sources = std::tuple<SettingValues, SettingValues, Settings>;

    void refresh();
    void propose(const QString& key, const QString& step, const SettingValues& values);

    Document& m_document;
    std::vector<std::string> m_prefixes;
    QStringList m_words;
    std::vector<const SettingSpec*> m_specs;
    std::optional<Sources> m_sources;
    Settings m_settings;
    QString m_refusedKey;
    QString m_refusal;
};

} // namespace kerbside::editor
