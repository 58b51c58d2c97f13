// The perspective view, with its controls over it.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: pane

    required property Commands commands
    required property Perspective perspective
    required property string credit

    PerspectiveView {
        id: view

        objectName: "perspective"
        anchors.fill: parent
        perspective: pane.perspective
        layer.enabled: true
        layer.samples: accelerated ? 4 : 0
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Perspective view")
        Accessible.description: pane.perspective.caption
    }

    Flow {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        anchors.bottomMargin: creditNote.visible ? creditNote.height + Theme.gap : Theme.gap
        spacing: Theme.gap / 2

        MapNote {
            Row {
                spacing: Theme.gap / 2

                Repeater {
                    model: [["backSeat", qsTr("Back seat")], ["chase", qsTr("Chase")], ["orbit", qsTr("Orbit")]]

                    PillToggle {
                        required property var modelData
                        required property int index

                        objectName: "view:" + modelData[0]
                        text: modelData[1]
                        checked: pane.perspective.viewpoint === index
                        onToggled: {
                            pane.perspective.viewpoint = index;
                            checked = Qt.binding(() => pane.perspective.viewpoint === index);
                        }
                    }
                }
            }
        }

        MapNote {
            Row {
                spacing: Theme.gap / 2

                PillToggle {
                    objectName: "aid:lane"
                    text: qsTr("Lane")
                    checked: pane.perspective.showsLane
                    onToggled: pane.perspective.showsLane = checked
                }

                PillToggle {
                    objectName: "aid:waypoint"
                    text: qsTr("Waypoint")
                    checked: pane.perspective.showsAim
                    onToggled: pane.perspective.showsAim = checked
                }

                PillToggle {
                    objectName: "aid:probe"
                    text: qsTr("Probe")
                    checked: pane.perspective.showsProbe
                    onToggled: pane.perspective.showsProbe = checked
                }
            }
        }
    }

    MapNote {
        anchors.left: parent.left
        anchors.top: parent.top
        anchors.margins: Theme.gap
        visible: pane.perspective.caption !== ""

        PlainText {
            objectName: "perspectiveCaption"
            text: pane.perspective.caption
        }
    }

    MapNote {
        id: creditNote

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        visible: pane.credit !== "" && pane.perspective.alone

        Caption {
            text: pane.credit
        }
    }

    Plate {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.gap
        width: buttons.width + 4
        height: buttons.height + 4

        ColumnLayout {
            id: buttons

            anchors.centerIn: parent
            spacing: 0

            CommandButton {
                objectName: "closePerspective"
                command: pane.commands.perspective
                tip: qsTr("Close the perspective view (%1)").arg(command.keysText)
                symbol: "close"
            }

            CommandButton {
                objectName: "perspectiveAlone"
                command: pane.commands.perspectiveAlone
                symbol: command.ticked ? "map" : "fit"
            }
        }
    }
}
