// What is shown: the town, the moment, the selection, the followed vehicle and the camera. Every view of the
// town draws from here, and takes ids only from here, so that they always belong together.
#pragma once

#include "app/editor/runs/playhead.h"
#include "app/editor/scene/camera.h"
#include "app/editor/scene/selection.h"

namespace kerbside::editor {

class Scene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::Playhead* playhead READ playhead CONSTANT)
    Q_PROPERTY(kerbside::editor::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(bool following READ following WRITE setFollowing NOTIFY followingChanged)
    Q_PROPERTY(bool editable READ editable NOTIFY editableChanged)
    /// Whose data the town is.
    Q_PROPERTY(QString credit READ credit NOTIFY townChanged)

public:
    explicit Scene(RunSource& source);

    Playhead* playhead() { return &m_playhead; }
    Camera* camera() { return &m_camera; }
    Selection& selection() { return m_selection; }

    /// That of the run on the playhead, which need not be the document's. Null until there is one.
    const TownPtr& town() const { return m_selection.town(); }
    const FleetFrame& frame() const { return m_playhead.frame(); }
    /// The selected vehicle, if any.
    VehicleId vehicle() const;
    QString credit() const;

    /// The camera keeps the selected vehicle in the middle, until it is steered or another is selected.
    bool following() const { return m_following; }
    void setFollowing(bool following);

    /// The town is the document's, and the selection can be edited.
    bool editable() const { return m_editable; }
    void setEditable(bool editable);

    /// Inspects a subject, frames an area unless that is empty, and follows the subject if it is a vehicle.
    void jumpTo(const Subject& subject, const Box& area);

signals:
    /// For work that can go on in the background while the panels take in the new town.
    void townArriving(const kerbside::editor::TownPtr& town);
    /// The selection has already been moved to the new town.
    void townChanged();
    void followingChanged();
    void editableChanged();
    /// As the selection's signal, for QML.
    void inspected();
    /// The playhead has been sent to a moment of the selected vehicle, for every view to frame. With
    /// `inPerspective`, that view opens too.
    void momentChosen(bool inPerspective);

private:
    void takeSource();
    void takeTown();
    void watchSelected();
    void follow();

    Playhead m_playhead;
    Camera m_camera;
    Selection m_selection;
    VehicleId m_watched;
    bool m_following = false;
    bool m_editable = true;
};

} // namespace kerbside::editor
