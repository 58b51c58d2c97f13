// The key to the states, and the bar that shows and moves the part of the run in view.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: footer

    required property ReviewWorkspace workspace
    required property bool showsKey
    readonly property Playhead playhead: workspace.playhead

    height: 20
    spacing: Theme.margin

    Repeater {
        model: footer.workspace.lists.stateKey

        Row {
            id: key

            required property string title
            required property color tint

            visible: footer.showsKey
            spacing: Theme.gap / 2

            Icon {
                name: "swatch"
                color: key.tint
            }

            Caption {
                height: Theme.iconSize
                text: key.title
            }
        }
    }

    MouseArea {
        id: track

        /// Where on the thumb it was taken hold of, as a share of the whole run.
        property real grip: 0

        function moveTo(share: real): void {
            footer.playhead.panBy((share - grip - footer.playhead.viewStart) / footer.playhead.viewShare);
        }

        Layout.fillWidth: true
        Layout.fillHeight: true
        enabled: footer.playhead.viewShare < 1
        opacity: enabled ? 1 : 0
        hoverEnabled: true
        Accessible.role: Accessible.ScrollBar
        Accessible.name: qsTr("The part of the run in view")
        onPressed: event => {
            const within = event.x / width - footer.playhead.viewStart;
            grip = within >= 0 && within <= footer.playhead.viewShare ? within : footer.playhead.viewShare / 2;
            moveTo(event.x / width);
        }
        onPositionChanged: event => {
            if (pressed) {
                moveTo(event.x / width);
            }
        }

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: track.width
            height: 5
            radius: height / 2
            color: Theme.field

            Rectangle {
                x: Math.min(footer.playhead.viewStart * track.width, track.width - width)
                width: Math.max(footer.playhead.viewShare * track.width, 12)
                height: parent.height
                radius: height / 2
                color: track.containsMouse ? Theme.dimText : Theme.faintText
            }
        }
    }
}
