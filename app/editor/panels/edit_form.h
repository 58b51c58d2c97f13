// The editable half of the inspector: a row for each field of the selection, and the actions that suit it.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/models/row_list.h"
#include "app/editor/scene/scene.h"

#include <memory>

namespace kerbside::editor {

class EditForm : public kerbside::editor::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Every action, each with a `key`, `menu`, `name`, `shortName`, `icon`, `shortcut` and `tip`.
    Q_PROPERTY(QVariantList actions READ actions CONSTANT)
    Q_PROPERTY(QStringList offered MEMBER m_offered NOTIFY offeredChanged)

public:
    EditForm(Document& document, Scene& scene);
    ~EditForm() override;

    QVariantList actions() const;
    /// The keys of the offered actions that belong in the right-click menu.
    Q_INVOKABLE QStringList menuKeys() const;
    /// Says whether the action suited the selection.
    Q_INVOKABLE bool run(const QString& key);
    /// One step of undo for the whole selection. A value that cannot be used is refused under its field.
    Q_INVOKABLE void set(const QString& key, const QString& value);

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void offeredChanged();
    void aboutToAct();
    /// Something else is selected, so whatever is half typed no longer applies.
    void abandoned();
    void focusWanted(const QString& key);

private:
    struct Contents;

    void refresh();

    Document& m_document;
    Scene& m_scene;
    /// Counts the selections made, so that only repeats on one of them merge.
    int m_picks = 0;
    std::unique_ptr<Contents> m_contents;
    QStringList m_offered;
};

} // namespace kerbside::editor
