// The demand over the day, as bars that are drawn with the mouse, and its other settings.
pragma ComponentBehavior: Bound

import QtQuick
import Kerbside

ScrollPage {
    id: page

    required property DemandView view

    Binding {
        target: page.view
        property: "shown"
        value: page.visible
    }

    Caption {
        objectName: "hourText"
        width: parent.width
        bottomPadding: Theme.gap / 2
        text: bars.containsMouse && page.view.hours.length > 0 ? page.view.describeHour(bars.hourAt(bars.mouseX))
                                                               : qsTr("Drag to draw the busy hours")
    }

    MouseArea {
        id: bars

        property int lastHour: 0

        function hourAt(x: real): int {
            return Math.max(0, Math.min(23, Math.floor(24 * x / width)));
        }

        /// Fills in the hours that a quick drag has passed over.
        function drawTo(x: real, y: real): void {
            const hour = hourAt(x);
            for (let passed = Math.min(hour, lastHour + 1); passed <= Math.max(hour, lastHour - 1); ++passed) {
                page.view.drawHour(passed, 1 - y / height);
            }
            lastHour = hour;
        }

        objectName: "dayProfile"
        width: parent.width
        height: 64
        hoverEnabled: true
        preventStealing: true
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Demand over the day")
        onPressed: event => {
            lastHour = hourAt(event.x);
            drawTo(event.x, event.y);
        }
        onPositionChanged: event => {
            if (pressed) {
                drawTo(event.x, event.y);
            }
        }
        onReleased: page.view.commit()

        Rectangle {
            anchors.fill: parent
            color: Theme.field
        }

        Repeater {
            model: 24

            Rectangle {
                required property int index

                x: Math.round(bars.width * index / 24)
                y: bars.height - height
                width: Math.round(bars.width * (index + 1) / 24) - x - 1
                height: Math.max(1, bars.height * page.view.hours[index])
                color: Qt.alpha(Theme.accent, 0.75)
            }
        }
    }

    Row {
        Repeater {
            model: ["00:00", "06:00", "12:00", "18:00"]

            Caption {
                required property string modelData

                width: bars.width / 4
                text: modelData
            }
        }
    }

    Row {
        topPadding: Theme.gap / 2
        bottomPadding: Theme.gap
        spacing: Theme.gap / 2

        PushButton {
            objectName: "workingDay"
            text: qsTr("Working day")
            tip: qsTr("Two rush hours and a quiet night")
            symbol: "curve"
            onClicked: page.view.useWorkingDay()
        }

        PushButton {
            objectName: "evenDay"
            text: qsTr("Even")
            tip: qsTr("Every hour is as busy as the next")
            symbol: "minus"
            onClicked: page.view.useEvenDay()
        }
    }

    SettingColumn {
        objectName: "demandSettings"
        rows: page.view.settings
        captions: ({"clock.start": qsTr("Clock starts at"), "clock.rate": qsTr("Clock rate"),
                    "fleet.patienceS": qsTr("Give up after"), "fleet.landmarkPercent": qsTr("At landmarks")})
    }

    Caption {
        width: parent.width
        topPadding: Theme.gap
        text: qsTr("To make a place busier, select its door on the map and raise its Demand in the inspector.")
        wrapMode: Text.Wrap
    }
}
