// One tab of the window: the models behind its panes, and what it puts on the shared map.
#pragma once

#include "app/editor/canvas/map_canvas.h"

#include <QList>
#include <QUrl>

#include <optional>

namespace kerbside::editor {

/// What the map shows while a workspace is in front. The defaults give the editable town with the live fleet.
struct MapContent {
    /// The run on the playhead.
    RunSource* run = nullptr;
    /// Takes the place of every tool. With one, the town cannot be edited.
    Tool* onlyTool = nullptr;
    /// Takes the place of the designer's road colours. A null pointer here colours roads by class.
    std::optional<std::shared_ptr<const RoadShades>> roadShades;
};

/// A workspace's constructor adds its own layers and tools to the canvas.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(QString icon MEMBER m_icon CONSTANT)
    Q_PROPERTY(QString layout MEMBER m_layout CONSTANT)
    Q_PROPERTY(bool inFront READ inFront NOTIFY inFrontChanged)

public:
    /// `icon` names a file in qml/icons, and `layout` the QML file of its `WorkspaceLayout`.
    Workspace(QString title, QString icon, QString layout)
        : m_title(std::move(title)), m_icon(std::move(icon)), m_layout(std::move(layout))
    {
    }

    /// Read only while it is in front.
    virtual MapContent mapContent() { return {}; }
    /// It has work under way in the background.
    virtual bool busy() const { return false; }
    /// Where it is writing a file, what to tell the designer if the program quits first. Otherwise empty.
    virtual QString unfinishedWriting() const { return {}; }
    /// Opens those of the dropped or chosen files that are its own kind, and returns the others.
    virtual QList<QUrl> takeFiles(const QList<QUrl>& urls) { return urls; }

    Q_INVOKABLE void bringToFront() { emit frontWanted(); }
    bool inFront() const { return m_inFront; }
    /// For the editor alone, which calls it while the workspace's content is on the map.
    void setInFront(bool inFront)
    {
        m_inFront = inFront;
        inFront ? enter() : leave();
        emit inFrontChanged();
    }

signals:
    void frontWanted();
    void inFrontChanged();
    void mapContentChanged();

protected:
    virtual void enter() {}
    virtual void leave() {}

private:
    QString m_title;
    QString m_icon;
    QString m_layout;
    bool m_inFront = false;
};

} // namespace kerbside::editor
