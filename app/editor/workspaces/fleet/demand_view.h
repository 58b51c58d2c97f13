// The town's demand in the window: its profile over the day, and its busy places on the map.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/document/document.h"
#include "app/editor/models/setting_rows.h"

namespace kerbside::editor {

class DemandView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    /// Its panel is on screen, and so the places with a demand of their own are on the map.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged)
    /// The demand is the whole town's, and not for each cab.
    Q_PROPERTY(bool ofTown MEMBER m_ofTown NOTIFY changed)
    /// For each hour from midnight, from 0 to 1.
    Q_PROPERTY(QList<double> hours MEMBER m_hours NOTIFY changed)
    Q_PROPERTY(kerbside::editor::SettingRows* rate READ rate CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* settings READ settings CONSTANT)

public:
    /// Its layer is drawn while `owner` is in front.
    DemandView(Document& document, MapCanvas& canvas, const QObject* owner);

    /// Moves one bar of a draft, which `commit` makes one undo step of.
    Q_INVOKABLE void drawHour(int hour, double height);
    Q_INVOKABLE void commit();
    Q_INVOKABLE void useWorkingDay();
    Q_INVOKABLE void useEvenDay() { m_settings.set("fleet.dayProfile", ""); }
    /// "08:00: 112 requests an hour".
    Q_INVOKABLE QString describeHour(int hour) const;

    SettingRows* rate() { return &m_rate; }
    SettingRows* settings() { return &m_settings; }

signals:
    void shownChanged();
    void changed();

private:
    void refresh();
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    const Document& m_document;
    bool m_shown = false;
    bool m_ofTown = false;
    QList<double> m_hours;
    SettingRows m_rate;
    SettingRows m_settings;
};

} // namespace kerbside::editor
