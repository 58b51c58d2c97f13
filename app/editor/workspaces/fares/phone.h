// The player's phone. It words the booking's screen and passes on presses; the rules are all in `Booking`.
#pragma once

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
    Q_PROPERTY(bool idle READ idle NOTIFY changed)
    Q_PROPERTY(bool placed READ placed NOTIFY changed)
    Q_PROPERTY(bool canPress READ canPress NOTIFY changed)
    Q_PROPERTY(bool canCancel READ canCancel NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* destinations READ destinations CONSTANT)
    Q_PROPERTY(kerbside::editor::Drawing* map READ map CONSTANT)

public:
    Phone(LiveFleet& fleet, Playhead& playhead);

    /// The phone has offers to show only once there is a simulation.
    Q_INVOKABLE void setShown(bool shown) { m_fleet.setShownBy(this, shown); }

    void stand(Vec2 spot);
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
    bool canPress() const { return screen().canPress; }
    bool canCancel() const { return screen().canCancel; }
    RowList* destinations() { return &m_destinations; }
    Drawing* map() { return &m_map; }

signals:
    void changed();

private:
    const BookingScreen& screen() const { return m_fleet.frame().booking; }
    QString money(Money amount) const;
    QString nameOf(PlaceId place) const;
    void refresh();
    View viewFor(Vec2 sizePx) const;
    void drawMap(const View& view, Mesh& mesh) const;

    LiveFleet& m_fleet;
    Playhead& m_playhead;
    /// What the list was last filled from.
    std::vector<Offer> m_offers;
    QString m_listState;
    PlaceId m_chosen;
    RowList m_destinations;
    Drawing m_map;
};

} // namespace kerbside::editor
