// The player's phone. It words the booking's screen and passes on presses; the rules are all in `Booking`.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/drawing/drawing.h"
#include "app/editor/models/row_list.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/runs/playhead.h"

namespace kerbside::editor {

class Phone : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString wallet READ wallet NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString button READ button NOTIFY changed)
    /// The town's time of day, with any surge.
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    /// The next click on the map puts the player there.
    Q_PROPERTY(bool placing READ placing WRITE setPlacing NOTIFY placingChanged)
    Q_PROPERTY(QStringList classes READ classes NOTIFY classesChanged)
    Q_PROPERTY(int cabClass READ cabClass WRITE setCabClass NOTIFY changed)
    /// How the quote was made up, while it is being offered or has been paid.
    Q_PROPERTY(kerbside::editor::RowList* lines READ lines CONSTANT)
    Q_PROPERTY(bool idle READ idle NOTIFY changed)
    Q_PROPERTY(bool placed READ placed NOTIFY changed)
    Q_PROPERTY(bool hasCab READ hasCab NOTIFY changed)
    Q_PROPERTY(bool canPress READ canPress NOTIFY changed)
    Q_PROPERTY(bool canCancel READ canCancel NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* destinations READ destinations CONSTANT)
    Q_PROPERTY(kerbside::editor::Drawing* map READ map CONSTANT)

public:
    Phone(LiveFleet& fleet, MapCanvas& canvas);

    /// The phone has offers to show only once there is a simulation.
    Q_INVOKABLE void setShownBy(QObject* panel, bool shown) { m_fleet.setShownBy(panel, shown); }

    Q_INVOKABLE void setWallet(const QString& amount);
    /// Also sets the fleet playing, since no cab comes while it is paused.
    Q_INVOKABLE void press();
    Q_INVOKABLE void cancel();
    /// The player and their route, for either map.
    void drawRide(Mesh& mesh) const;

    QString wallet() const { return money(screen().wallet); }
    QString status() const;
    QString button() const;
    bool idle() const { return screen().state == RideState::Idle; }
    bool placed() const { return screen().player.has_value(); }
    bool hasCab() const { return screen().cab && !idle(); }
    bool canPress() const { return screen().canPress; }
    bool canCancel() const { return screen().canCancel; }
    QString clock() const;
    bool placing() const { return m_placing; }
    void setPlacing(bool placing);
    QStringList classes() const;
    int cabClass() const;
    void setCabClass(int index);
    RowList* lines() { return &m_lines; }
    RowList* destinations() { return &m_destinations; }
    Drawing* map() { return &m_map; }

signals:
    void backSeatWanted();
    void changed();
    void placingChanged();
    void classesChanged();

private:
    const BookingScreen& screen() const { return m_fleet.frame().booking; }
    QString money(Money amount) const;
    QString nameOf(PlaceId place) const;
    void refresh();
    void showLines();
    View viewFor(Vec2 sizePx) const;
    void drawMap(const View& view, Mesh& mesh) const;

    LiveFleet& m_fleet;
    Playhead& m_playhead;
    ToolBox& m_tools;
    bool m_placing = false;
    std::vector<CabClass> m_classes;
    std::vector<FareLine> m_shownLines;
    RowList m_lines;
    /// What the list was last filled from.
    std::vector<Offer> m_offers;
    QString m_listState;
    PlaceId m_chosen;
    RowList m_destinations;
    Drawing m_map;
};

} // namespace kerbside::editor
