// The lists and charts that follow the document's bake.
#pragma once

#include "app/editor/models/chart.h"
#include "app/editor/models/setting_rows.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

class TownModels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY searchChanged)
    Q_PROPERTY(kerbside::editor::RowList* places READ places CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* key READ key CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* settings READ settings CONSTANT)

public:
    TownModels(Document& document, Scene& scene);

    QString search() const { return m_search; }
    void setSearch(const QString& search);
    RowList* places() { return &m_places; }
    RowList* key() { return &m_key; }
    SettingRows* settings() { return &m_settings; }

signals:
    void searchChanged();
    /// Brings up the settings, with these words in their search field.
    void settingWanted(const QString& words);

private:
    void refresh();

    const Document& m_document;
    QString m_search;
    RowList m_places;
    RowList m_key;
    SettingRows m_settings;
};

} // namespace kerbside::editor
