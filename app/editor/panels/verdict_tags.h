// The words beside each kerb of the selected door's verdict, placed so that none covers another.
#pragma once

#include "app/editor/canvas/tool_box.h"

#include <QFont>
#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class VerdictTags : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Each has a `text`, a `colour` and a `box` in the map's pixels.
    Q_PROPERTY(QVariantList all MEMBER m_tags NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QFont font READ font CONSTANT)

public:
    VerdictTags(Scene& scene, const ToolBox& tools);

    int count() const { return static_cast<int>(m_tags.size()); }
    static QFont font();

signals:
    void changed();

private:
    void refresh();
    QVariantList placed() const;

    Scene& m_scene;
    const ToolBox& m_tools;
    QVariantList m_tags;
};

} // namespace kerbside::editor
