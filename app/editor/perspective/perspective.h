// The perspective view of the scene: whether it is shown, where it looks from, and the picture for each
// frame.
#pragma once

#include "app/editor/perspective/camera_rig.h"
#include "app/editor/perspective/town_tiles.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

class Perspective : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool shown READ shown WRITE setShown NOTIFY settingsChanged)
    /// In place of the map, and not beside it.
    Q_PROPERTY(bool alone MEMBER m_alone NOTIFY settingsChanged)
    Q_PROPERTY(Viewpoint viewpoint READ viewpoint WRITE setViewpoint NOTIFY settingsChanged)
    Q_PROPERTY(bool showsLane MEMBER m_showsLane NOTIFY settingsChanged)
    Q_PROPERTY(bool showsAim MEMBER m_showsAim NOTIFY settingsChanged)
    Q_PROPERTY(bool showsProbe MEMBER m_showsProbe NOTIFY settingsChanged)
    /// The vehicle that it rides with and that vehicle's speed, or why there is none.
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY captionChanged)

public:
    enum Viewpoint : std::uint8_t { BackSeat, Behind, Orbit };
    Q_ENUM(Viewpoint)

    struct Picture {
        Eye eye;
        /// Relative to the eye.
        Solids solids;
    };

    Perspective(Scene& scene, LiveFleet& fleet);

    /// As `--view` takes them, in the order of the viewpoints.
    static QStringList viewpointNames() { return {"back-seat", "chase", "orbit"}; }

    bool shown() const { return m_shown; }
    void setShown(bool shown);
    Viewpoint viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint viewpoint);
    void showAlone(Viewpoint viewpoint);
    /// Shows the view from the back seat of the cab that the phone has booked.
    void rideBookedCab();

    /// The mouse's moves, in pixels. A drag turns the head or the orbit, and a pan moves the orbit's centre.
    void drag(Vec2 byPx);
    void pan(Vec2 byPx);
    void zoom(double factor);
    void selectAt(Vec2 pixel);
    void faceForwards();

    /// Absent before there is a town.
    std::optional<Picture> compose(Vec2 sizePx);
    /// That of the last picture.
    const Eye& eye() const { return m_eye; }
    VehicleId ridden() const { return m_ridden; }
    bool busy() const { return m_tiles.job().running(); }

signals:
    void settingsChanged();
    void captionChanged();
    /// The picture is out of date.
    void changed();

private:
    void chooseVehicle();
    void frameMoment(bool opens);
    Vec3 orbitCentre(const std::optional<PosedVehicle>& vehicle) const;
    void addAids(Solids& picture, const Landscape& landscape,
                 const std::optional<PosedVehicle>& vehicle) const;
    void showCaption(const std::optional<PosedVehicle>& vehicle);

    Scene& m_scene;
    LiveFleet& m_fleet;
    bool m_shown = false;
    bool m_alone = false;
    Viewpoint m_viewpoint = Behind;
    bool m_showsLane = true;
    bool m_showsAim = false;
    bool m_showsProbe = false;
    QString m_caption;
    /// The vehicle that was selected last, which stays when something else is.
    VehicleId m_ridden;
    /// A moment has been chosen, and is framed once its frame has come.
    bool m_mustFrame = false;
    Eye m_eye;
    CameraRig m_rig;
    FleetSolids m_vehicles;
    TownTiles m_tiles;
};

} // namespace kerbside::editor
