// The vehicle types as a table to edit, with how much of the town each one fits.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/document/document.h"

namespace kerbside::editor {

/// The cab is the first row, and its measures are the `cab` settings. The rest are `vehicles.types`.
class VehicleTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Map workspace owns it")
    Q_PROPERTY(QStringList headings READ headings CONSTANT)
    /// Each has a `name`, its `values` and what it `fits`. A value that is left to the cab's is empty.
    Q_PROPERTY(QVariantList types MEMBER m_types NOTIFY changed)
    /// Why the last change was refused.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY refused)
    /// The row whose unfit turns and stops are marked on the map, or -1.
    Q_PROPERTY(int marked MEMBER m_marked NOTIFY markedChanged)

public:
    VehicleTable(Document& document, MapCanvas& canvas, const QObject* owner);

    static QStringList headings();

    /// Each of these is one step of undo.
    Q_INVOKABLE void setValue(int row, int column, const QString& text);
    /// Bus routes follow the new name.
    Q_INVOKABLE void rename(int row, const QString& name);
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int row);

signals:
    void changed();
    void refused();
    void markedChanged();

private:
    using Change = std::function<void(Project&, std::vector<WrittenType>&)>;

    void refresh();
    void change(const QString& step, const Change& edit);
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    Document& m_document;
    QVariantList m_types;
    /// For each type, how many stops of that town it fits.
    TownPtr m_counted;
    std::vector<std::ptrdiff_t> m_stopsFitted;
    QString m_refusal;
    int m_marked = -1;
};

} // namespace kerbside::editor
