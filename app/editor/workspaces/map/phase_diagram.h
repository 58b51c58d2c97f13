// The plan of the selected junction's signals, as rows of groups and columns of stages that can be edited.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/document/document.h"

namespace kerbside::editor {

class PhaseDiagram : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Map workspace owns it")
    /// Empty where no signals are selected.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QStringList groups READ groups NOTIFY changed)
    /// Each has its `greenS` and, for each group, whether it is `green` and whether it `staysGreen` into the
    /// next.
    Q_PROPERTY(QVariantList stages READ stages NOTIFY changed)
    /// The plan's `amberS`, `allRedS`, `offsetS`, `cycleS` and `actuated`.
    Q_PROPERTY(QVariantMap times READ times NOTIFY changed)
    Q_PROPERTY(bool generated READ generated NOTIFY changed)
    /// Why the plan is unsafe, or why the last change was refused.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)
    /// The group whose turns are marked on the map, or -1.
    Q_PROPERTY(int pointedGroup MEMBER m_pointedGroup NOTIFY pointed)

public:
    PhaseDiagram(Document& document, MapCanvas& canvas, const QObject* owner);

    /// Each of these is one step of undo.
    Q_INVOKABLE void toggle(int stage, int group);
    Q_INVOKABLE void setGreen(int stage, const QString& seconds);
    /// `key` is "amberS", "allRedS" or "offsetS".
    Q_INVOKABLE void setTime(const QString& key, const QString& seconds);
    Q_INVOKABLE void setActuated(bool actuated);
    /// With no green at first, after the given stage.
    Q_INVOKABLE void addStage(int after);
    Q_INVOKABLE void removeStage(int stage);
    Q_INVOKABLE void generate();

    QString title() const;
    QStringList groups() const;
    QVariantList stages() const;
    QVariantMap times() const;
    bool generated() const { return !m_isDesigned; }

signals:
    void changed();
    void pointed();
    /// The designer has picked signals, and may want to see their plan.
    void wanted();

private:
    void refresh();
    void change(const QString& step, const std::function<void(SignalPlan&)>& edit);
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    Document& m_document;
    Scene& m_scene;
    TownPtr m_town;
    SignalId m_set;
    /// The project's, which may be ahead of the bake, or else the generated one.
    SignalPlan m_plan;
    bool m_isDesigned = false;
    QString m_fault;
    int m_pointedGroup = -1;
};

} // namespace kerbside::editor
