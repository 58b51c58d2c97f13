// The description of the selection, as QML reads it.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/models/row_list.h"
#include "app/editor/panels/description.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString listTitle MEMBER m_listTitle NOTIFY changed)
    Q_PROPERTY(bool hasSubject MEMBER m_hasSubject NOTIFY changed)
    Q_PROPERTY(bool isCab MEMBER m_isCab NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* facts READ facts CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* list READ list CONSTANT)

public:
    Inspector(const Document& document, Scene& scene, const LiveFleet& fleet);

    RowList* facts() { return &m_facts; }
    RowList* list() { return &m_list; }

signals:
    void changed();

private:
    void refresh();
    void show(const Subject& subject, const QString& title, const Description& about);

    const Document& m_document;
    Scene& m_scene;
    const LiveFleet& m_fleet;
    QString m_title;
    QString m_kind;
    QString m_summary;
    QString m_listTitle;
    bool m_hasSubject = false;
    bool m_isCab = false;
    RowList m_facts;
    RowList m_list;
};

} // namespace kerbside::editor
